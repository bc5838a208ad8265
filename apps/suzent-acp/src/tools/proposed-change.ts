import type { ToolCall } from "@oz0/acp-agent-bridge/ag-ui";
import { argument, textArgument } from "./catalogue.ts";

/** What a write or an edit does to a file with the text `current`. Without that text, an edit shows its strings. */
export function proposedChange(
  call: ToolCall,
  current: string | undefined,
): { oldText: string | null; newText: string } | undefined {
  if (call.name === "write_file") {
    const newText = textArgument(call, "content");
    return newText === undefined ? undefined : { oldText: current ?? null, newText };
  }
  const before = textArgument(call, "old_string");
  const after = textArgument(call, "new_string");
  if (before === undefined || after === undefined) return undefined;
  const pieces = before === "" ? [] : (current?.split(before) ?? []);
  const applies = pieces.length === 2 || (pieces.length > 2 && Boolean(argument(call, "replace_all")));
  return applies ? { oldText: current!, newText: pieces.join(after) } : { oldText: before, newText: after };
}
