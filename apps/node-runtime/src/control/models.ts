import type { Agent } from "@oz0/plugin-manifest/light";
import type { ProviderSetting } from "../job/spec.ts";
import type { Tenant } from "../tenant.ts";
import { UsageError } from "../usage-error.ts";
import { checkName, unknownName } from "./names.ts";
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

export async function setAlias(tenant: Tenant, name: string, target: string): Promise<void> {
  await parseModel(tenant, target);
  await tenant.aliases.set(checkName("an alias", name), target);
}

export async function removeAlias(tenant: Tenant, name: string): Promise<void> {
  if (await tenant.aliases.remove(name)) return;
  throw unknownName("alias", name, (await tenant.aliases.list()).keys(), "See oz0 alias list.");
}

// A model's own name may hold slashes, as OpenRouter's do.
async function parseModel(tenant: Tenant, name: string): Promise<Model> {
  const [, provider, model] = /^([^/]+)\/([^\s\p{C}]+)$/u.exec(name) ?? [];
  if (!provider || !model)
    throw new UsageError(`"${name}" is not a model. Write PROVIDER/MODEL, such as openai/gpt-5.`);
  return { provider: await findProvider(tenant, provider), model };
}
