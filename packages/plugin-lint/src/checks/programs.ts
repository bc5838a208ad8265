import { type Hook, type McpServer, programPlaceholders, type Tool } from "@oz0/plugin-manifest";
import type { Scope } from "../scope.ts";
import { checkCommand, checkPlaceholders } from "./placeholders.ts";

/** Checks what a hook, a tool or an MCP server runs. */
export function checkProgram(item: Hook | Tool | McpServer, scope: Scope): void {
  checkCommand(item.command, programPlaceholders, scope.at("command"));
  if ("env" in item) checkPlaceholders(item.env, programPlaceholders, scope.at("env"));
}

export function checkServer(server: McpServer, scope: Scope): void {
  checkProgram(server, scope);
  checkPlaceholders(server.url, [], scope.at("url"));
  checkPlaceholders(server.headers, server.secrets, scope.at("headers"));
  for (const [tool, place] of scope.each("read_only", server.read_only)) {
    if (tool.startsWith(`${server.name}.`)) {
      place.warn(
        `read_only takes the server's own names. Did you mean "${tool.slice(server.name.length + 1)}"?`,
      );
    }
  }
}
