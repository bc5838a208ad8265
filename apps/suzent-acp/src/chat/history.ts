import type { SessionUpdate } from "@agentclientprotocol/sdk";
import { textChunk } from "@oz0/acp-agent-bridge";
import { ToolCalls } from "@oz0/acp-agent-bridge/ag-ui";
import * as z from "zod/v4";
import { maybe, optionalText } from "../api/schemas.ts";
import { presentTools } from "../tools/present-tools.ts";
import type { Workspace } from "../workspace.ts";
import type { Citations } from "./citations.ts";

const verdict = maybe(z.object({ behavior: z.string() }));

const part = z.object({
  type: z.string(),
  text: optionalText,
  toolCallId: optionalText,
  toolName: optionalText,
  args: optionalText,
  output: optionalText,
  state: optionalText,
  permissionDecision: verdict,
  permissionResolution: verdict,
  citationSources: z.unknown().optional(),
});

const toolCall = z.object({
  id: z.string(),
  function: z.object({ name: z.string(), arguments: optionalText }),
});

const row = z.object({
  role: z.string(),
  content: optionalText,
  parts: maybe(z.array(part)),
  tool_calls: maybe(z.array(toolCall)),
  tool_call_id: optionalText,
});

type Part = z.infer<typeof part>;
type Row = z.infer<typeof row>;

export function* replayHistory(
  messages: unknown[],
  workspace: Workspace,
  citations: Citations,
): Generator<SessionUpdate> {
  const rows = messages.flatMap((message) => row.safeParse(message).data ?? []);
  for (const { citationSources } of rows.flatMap(({ parts = [] }) => parts)) {
    if (citationSources) citations.addSources(citationSources);
  }
  const updates: SessionUpdate[] = [];
  const calls = new ToolCalls({ send: (update) => updates.push(update) }, presentTools(workspace));

  for (const [index, stored] of rows.entries()) {
    const { role, content = "", tool_call_id } = stored;
    const messageId = `history-${index}`;
    if (role === "tool") {
      // Counts only for a call whose part had no output.
      calls.finish(tool_call_id ?? "", content);
    } else if (role === "user" || role === "system_triggered") {
      if (content.trim()) updates.push(textChunk("user_message_chunk", content, messageId));
    } else if (role === "assistant" || role === "notice") {
      for (const { type, text, ...tool } of stored.parts?.length ? stored.parts : partsFromContent(stored)) {
        if (type === "tool") replayCall(calls, tool);
        if (!text) continue;
        if (type === "text")
          updates.push(textChunk("agent_message_chunk", citations.resolve(text), messageId));
        if (type === "reasoning")
          updates.push(textChunk("agent_thought_chunk", text, `${messageId}-thought`));
      }
    }
    yield* updates.splice(0);
  }
  calls.failUnfinished();
  yield* updates;
}

function replayCall(calls: ToolCalls, stored: Omit<Part, "type">): void {
  const { toolCallId: id, toolName: name = "tool", args = "", output, state } = stored;
  if (id === undefined) return;
  calls.start({ id, name });
  calls.addArguments(id, args);
  calls.endArguments(id);
  const denied = (stored.permissionResolution ?? stored.permissionDecision)?.behavior === "deny";
  if (denied || state === "error") calls.fail(id, output ?? "The call failed.");
  else if (output !== undefined) calls.finish(id, output);
}

// A row without parts holds its reasoning in its text, as HTML.
function partsFromContent({ content = "", tool_calls = [] }: Row): Part[] {
  const [lead = "", ...sections] = content.split(
    /<details data-reasoning[^<>]*>(?:<summary>[^<]*<\/summary>)?/,
  );
  return [
    { type: "text", text: lead.trim() },
    ...sections.flatMap((section) => {
      const [reasoning = "", ...rest] = section.split("</details>");
      return [
        { type: "reasoning", text: reasoning.trim() },
        { type: "text", text: rest.join("</details>").trim() },
      ];
    }),
    ...tool_calls.map(({ id, function: { name, arguments: args } }) => ({
      type: "tool",
      toolCallId: id,
      toolName: name,
      args,
    })),
  ];
}
