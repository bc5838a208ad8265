import { readFile, stat } from "node:fs/promises";
import type { ToolCallContent } from "@agentclientprotocol/sdk";
import { codeBlock, textContent } from "@oz0/acp-agent-bridge";
import type { ToolCall } from "@oz0/acp-agent-bridge/ag-ui";
import { verbatimLines } from "@oz0/printable";
import type { Workspace } from "../workspace.ts";
import { textArgument, tools } from "./catalogue.ts";
import { proposedChange } from "./proposed-change.ts";

const maxDiffedBytes = 1024 * 1024;

/** All that a person must see to decide on a call: the diff, the whole command, or else the arguments. */
export async function previewCall(call: ToolCall, workspace: Workspace): Promise<ToolCallContent[]> {
  const tool = tools.get(call.name);
  const command = tool?.subject === "content" ? textArgument(call, "content") : undefined;
  if (command !== undefined) return showVerbatim(command);

  const agentPath = tool?.kind === "edit" ? textArgument(call, tool.path) : undefined;
  const path = agentPath && workspace.editorPath(agentPath);
  if (path) {
    const file = await stat(path).catch(() => undefined);
    const readable = file?.isFile() && file.size <= maxDiffedBytes;
    const current = readable ? await readFile(path, "utf8").catch(() => undefined) : undefined;
    const change = proposedChange(call, current);
    if (change) {
      const hidden = file && change.oldText === null;
      const warning = hidden ? [textContent("This replaces an existing file, whose text is not shown.")] : [];
      return [{ type: "diff", path, ...change }, ...warning];
    }
  }
  return showVerbatim(JSON.stringify(call.input ?? {}, null, 2));
}

function showVerbatim(text: string): ToolCallContent[] {
  return [textContent(codeBlock(verbatimLines(text).join("\n")))];
}
