import type { ToolKind } from "@agentclientprotocol/sdk";
import type { ToolCall } from "@oz0/acp-agent-bridge/ag-ui";

export interface Tool {
  kind: ToolKind;
  verb: string;
  /** The argument that completes the title. */
  subject?: string;
  /** The argument that names a file or folder. */
  path?: string;
  changesPlan?: true;
}

export const tools = new Map<string, Tool>([
  ["read_file", { kind: "read", verb: "Read", path: "file_path" }],
  ["analyze_image", { kind: "read", verb: "Look at", path: "image_path" }],
  ["write_file", { kind: "edit", verb: "Write", path: "file_path" }],
  ["edit_file", { kind: "edit", verb: "Edit", path: "file_path" }],
  ["glob_search", { kind: "search", verb: "Find files", subject: "pattern", path: "path" }],
  ["grep_search", { kind: "search", verb: "Search for", subject: "pattern", path: "path" }],
  ["memory_search", { kind: "search", verb: "Search memory", subject: "query" }],
  ["session_search", { kind: "search", verb: "Search chats", subject: "query" }],
  ["search_tools", { kind: "search", verb: "Search tools" }],
  // The command itself, not its description, which the model is free to make sound harmless.
  ["run_command", { kind: "execute", verb: "Run", subject: "content" }],
  ["start_command", { kind: "execute", verb: "Start", subject: "content" }],
  ["check_command", { kind: "execute", verb: "Check command", subject: "command_id" }],
  ["stop_command", { kind: "execute", verb: "Stop command", subject: "command_id" }],
  ["skill_execute", { kind: "execute", verb: "Use skill", subject: "skill_name" }],
  ["web_search", { kind: "fetch", verb: "Search the web", subject: "query" }],
  ["webpage_fetch", { kind: "fetch", verb: "Fetch", subject: "url" }],
  ["browser_action", { kind: "fetch", verb: "Use the browser" }],
  ["create_tasks", { kind: "think", verb: "Create tasks", changesPlan: true }],
  ["update_task", { kind: "think", verb: "Update a task", changesPlan: true }],
  ["list_tasks", { kind: "think", verb: "List tasks" }],
  ["manage_goal", { kind: "think", verb: "Manage the goal" }],
  ["ask_question", { kind: "other", verb: "Ask a question" }],
]);

export function argument({ input }: ToolCall, name: string | undefined): unknown {
  return name && typeof input === "object" && input !== null ? Reflect.get(input, name) : undefined;
}

export function textArgument(call: ToolCall, name: string | undefined): string | undefined {
  const value = argument(call, name);
  return typeof value === "string" ? value : undefined;
}
