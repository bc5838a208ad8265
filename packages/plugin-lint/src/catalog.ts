import { type Agent, builtInTools, type Harness, type Plugin, toolKinds } from "@oz0/plugin-manifest";

/** Everything that a plugin or a policy can refer to. */
export interface Catalog {
  harnesses: Map<string, Harness>;
  agents: Map<string, Agent>;
  /** MCP servers. Only a running one can list its tools, so any name under it may exist. */
  servers: Set<string>;
  /** What an agent can list under `tools`. */
  tools: Set<string>;
  /** What a hook or a policy can name: `tools` and each `<harness>.<kind>`. */
  calls: Set<string>;
}

/** Where plugins share a name, the later one's counts. */
export function buildCatalog(plugins: readonly Plugin[]): Catalog {
  const harnesses = new Map(plugins.flatMap((plugin) => plugin.harnesses).map((item) => [item.name, item]));
  const agents = new Map(plugins.flatMap((plugin) => plugin.agents).map((item) => [item.name, item]));
  const serverList = plugins.flatMap((plugin) => plugin.mcp_servers);
  const servers = new Set(serverList.map(({ name }) => name));
  const tools = new Set([
    ...builtInTools,
    ...plugins.flatMap((plugin) => plugin.tools.map((tool) => `${plugin.name}.${tool.name}`)),
    ...serverList.flatMap((server) => server.read_only.map((tool) => `${server.name}.${tool}`)),
    ...[...agents.values()].flatMap((agent) => agent.tools.filter((tool) => servers.has(ownerOf(tool)))),
  ]);
  const kinds = [...harnesses.keys()].flatMap((name) => toolKinds.map((kind) => `${name}.${kind}`));
  return { harnesses, agents, servers, tools, calls: new Set([...tools, ...kinds]) };
}

/** The plugin, harness or server part of a tool's name. */
export function ownerOf(tool: string): string {
  return tool.split(".", 1)[0]!;
}
