import type { Scope } from "@oz0/job-store";
import type { Tenant } from "../../tenant.ts";
import { readCatalog } from "../plugins/catalog.ts";
import { checkName } from "../names.ts";
import { listProviders } from "./providers.ts";

/** An agent may come with `--plugin`, and a removed provider may still serve a job, so any name is taken. */
export function checkScope({ agent, provider }: Scope): Scope {
  return {
    ...(agent !== undefined && { agent: checkName("an agent", agent) }),
    ...(provider !== undefined && { provider: checkName("a provider", provider) }),
  };
}

/** Names in a scope that the tenant does not know. A typo would leave a cap covering nothing. */
export async function strangersIn(tenant: Tenant, { agent, provider }: Scope): Promise<string[]> {
  const agents = (await readCatalog(tenant)).flatMap(({ plugin }) => plugin.agents.map(({ name }) => name));
  return [
    ...(agent === undefined || agents.includes(agent)
      ? []
      : [`No stored plugin has an agent named ${agent}. Check its spelling.`]),
    ...(provider === undefined || (await listProviders(tenant)).has(provider)
      ? []
      : [`No provider is named ${provider}. Check its spelling.`]),
  ];
}
