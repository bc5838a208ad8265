import { homedir } from "node:os";
import { pickFormat } from "@oz0/llm-proxy/basics";
import { type Agent, builtInTools } from "@oz0/plugin-manifest/light";
import type { JobTools, Member } from "../../job/spec.ts";
import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";
import { type Catalog, findAgent } from "../plugins/catalog.ts";
import { resolveModel } from "../money/resolve-model.ts";

/** An agent with its harness, model and tools. */
export async function resolveMember(
  tenant: Tenant,
  catalog: Catalog,
  name: string,
  chosenModel?: string,
): Promise<Member> {
  const { agent, harness } = findAgent(catalog, name);
  const { provider, model } = await resolveModel(tenant, agent, chosenModel);
  return {
    agent: { ...agent, sandbox: { ...agent.sandbox, read: agent.sandbox.read.map(expandHome) } },
    harness,
    provider,
    model,
    format: asUsage(() => pickFormat(harness.acp.formats, provider.formats)),
    tools: resolveTools(catalog, agent),
  };
}

/** A job's `team`. A colleague that names no model takes the job's. */
export async function resolveTeam(tenant: Tenant, catalog: Catalog, lead: Member): Promise<Member[]> {
  const reachable = ({ agent }: Member) => (agent.tools.includes("oz.ask_colleague") ? agent.colleagues : []);
  const names = new Set(reachable(lead));
  const team = names.size > 0 ? [lead] : [];
  for (const name of names) {
    if (name === lead.agent.name) continue;
    const { primary, use } = findAgent(catalog, name).agent.model;
    const model = primary ?? use ?? `${lead.provider.name}/${lead.model}`;
    const member = await resolveMember(tenant, catalog, name, model);
    team.push(member);
    for (const colleague of reachable(member)) names.add(colleague);
  }
  return team;
}

export function expandHome(path: string): string {
  return path.replace(/^~(?=\/|$)/, homedir);
}

function resolveTools(catalog: Catalog, agent: Agent): JobTools {
  const programs = catalog.flatMap(({ plugin, snapshot }) =>
    plugin.tools.map((tool) => ({ ...tool, name: `${plugin.name}.${tool.name}`, snapshot })),
  );
  const servers = catalog.flatMap(({ plugin, snapshot }) =>
    plugin.mcp_servers.map((server) => ({ ...server, snapshot })),
  );
  const tools: JobTools = { programs: [], servers: [] };
  for (const name of new Set(agent.tools)) {
    if (builtInTools.some((builtIn) => builtIn === name)) continue;
    const program = programs.find((candidate) => candidate.name === name);
    const server = servers.find((candidate) => name.startsWith(`${candidate.name}.`));
    if (program) tools.programs.push(program);
    else if (!server)
      throw new UsageError(
        `${agent.name} lists ${name}, which no plugin defines. Add it with: oz0 plugin add DIR`,
      );
    else if (!tools.servers.includes(server)) tools.servers.push(server);
  }
  return tools;
}

function asUsage<T>(work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new UsageError((cause as Error).message, { cause });
  }
}
