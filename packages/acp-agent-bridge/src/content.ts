import type { SessionUpdate, ToolCallContent } from "@agentclientprotocol/sdk";

export type ChunkKind = "user_message_chunk" | "agent_message_chunk" | "agent_thought_chunk";

export function textChunk(sessionUpdate: ChunkKind, text: string, messageId?: string): SessionUpdate {
  return { sessionUpdate, content: { type: "text", text }, messageId };
}

export function textContent(text: string): ToolCallContent {
  return { type: "content", content: { type: "text", text } };
}

/** Editors render text as Markdown. Inside a fence that it cannot close, it stays text. */
export function codeBlock(text: string): string {
  let longest = 2;
  for (const [run] of text.matchAll(/`{3,}/g)) longest = Math.max(longest, run.length);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${text}${text.endsWith("\n") ? "" : "\n"}${fence}`;
}
