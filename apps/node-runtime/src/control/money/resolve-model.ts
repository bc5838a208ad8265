import type { Agent } from "@oz0/plugin-manifest/light";
import type { ProviderSetting } from "../../job/spec.ts";
import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";
import { unknownName } from "../names.ts";
import { findProvider } from "./providers.ts";

export interface Model {
  provider: ProviderSetting;
  model: string;
}

export async function resolveModel(tenant: Tenant, agent: Agent, chosen?: string): Promise<Model> {
  const name = chosen ?? agent.model.primary ?? agent.model.use;
  if (name === undefined)
    throw new UsageError(`${agent.name} names no model. Give one with --model PROVIDER/MODEL.`);
  if (name.includes("/")) return parseModel(tenant, name);

  const aliases = await tenant.aliases.list();
  const target = aliases.get(name);
  if (target !== undefined) return parseModel(tenant, target);
  const advice = `Pass --model PROVIDER/MODEL, or define it with: oz0 alias set ${name} PROVIDER/MODEL`;
  throw unknownName("model alias", name, aliases.keys(), advice);
}

// A model's own name may hold slashes, as OpenRouter's do.
export async function parseModel(tenant: Tenant, name: string): Promise<Model> {
  const [, provider, model] = /^([^/]+)\/([^\s\p{C}]+)$/u.exec(name) ?? [];
  if (!provider || !model)
    throw new UsageError(`"${name}" is not a model. Write PROVIDER/MODEL, such as openai/gpt-5.`);
  return { provider: await findProvider(tenant, provider), model };
}
