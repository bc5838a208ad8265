import { type Hook, type McpServer, programPlaceholders, type Tool } from "@oz0/plugin-manifest";
import type { Scope } from "../scope.ts";
import { checkCommand, findRelativeScript } from "./command.ts";
import { checkPlaceholders } from "./placeholders.ts";

/** Checks what a hook, a tool or an MCP server runs. */
export function checkProgram(item: Hook | Tool | McpServer, scope: Scope): void {
  checkCommand(item.command, programPlaceholders, scope.at("command"));
  // It starts in the plugin's folder.
  const script = findRelativeScript(item.command);
  const [program = ""] = item.command ?? [];
  if (script) scope.at("command", 1).requirePath(script);
  else if (/^[\w.][\w.-]*\/[^$]*$/.test(program) && !("package" in item))
    scope.at("command", 0).requirePath(program, "program");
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
