import type { McpServer } from "@agentclientprotocol/sdk";
import { messageOf } from "@oz0/acp-agent-bridge";
import type { SuzentApi } from "../api/suzent-api.ts";

/**
 * Each `mcp_*` key of a turn's config replaces the user's own, so the editor's servers are added to a fresh
 * copy of those, or else declined.
 */
export async function mcpConfig(
  api: SuzentApi,
  servers: McpServer[],
  warn: (text: string) => void,
): Promise<object> {
  if (servers.length === 0) return {};
  const decline = (names: string, reason: string) =>
    warn(`Not using the editor's MCP server ${names}: ${reason}.`);
  const own = await api.mcpServers().catch((error: unknown) => {
    const reason = `Suzent's own servers could not be read, and would have been lost (${messageOf(error)})`;
    decline(servers.map(({ name }) => name).join(", "), reason);
  });
  if (!own) return {};

  const { urls, stdio, headers, enabled } = own;
  for (const server of servers) {
    const { name } = server;
    if (name in enabled || name in urls || name in stdio) {
      decline(name, "Suzent has one of that name");
    } else if ("command" in server) {
      stdio[name] = { command: server.command, args: server.args, env: toRecord(server.env) };
      enabled[name] = true;
    } else if (server.type === "http") {
      urls[name] = server.url;
      headers[name] = toRecord(server.headers);
      enabled[name] = true;
    } else {
      decline(name, "only stdio and HTTP servers can be passed on");
    }
  }
  return { mcp_urls: urls, mcp_stdio_params: stdio, mcp_headers: headers, mcp_enabled: enabled };
}

function toRecord(pairs: { name: string; value: string }[]): Record<string, string> {
  return Object.fromEntries(pairs.map(({ name, value }) => [name, value]));
}
