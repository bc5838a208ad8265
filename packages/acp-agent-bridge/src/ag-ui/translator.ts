import type { Editor } from "../backend.ts";
import { type ChunkKind, textChunk } from "../content.ts";
import { type AgUiEvent, asString } from "./events.ts";
import { expandChunks } from "./expand-chunks.ts";
import { ToolCalls, type ToolPresenter } from "./tool-calls.ts";

/** Turns the AG-UI events of one turn into ACP updates. Events with no counterpart are ignored. */
export class Translator {
  readonly calls: ToolCalls;
  readonly translate = expandChunks((event) => this.#translate(event));
  readonly #editor: Pick<Editor, "send">;

  constructor(editor: Pick<Editor, "send">, presenter?: ToolPresenter) {
    this.#editor = editor;
    this.calls = new ToolCalls(editor, presenter);
  }

  #translate(event: AgUiEvent): void {
    switch (event.type) {
      case "TEXT_MESSAGE_CONTENT":
        return this.#sendText("agent_message_chunk", event);
      case "REASONING_MESSAGE_CONTENT":
      case "THINKING_TEXT_MESSAGE_CONTENT":
        return this.#sendText("agent_thought_chunk", event);
    }
    const id = asString(event.toolCallId);
    if (id === undefined) return;
    switch (event.type) {
      case "TOOL_CALL_START":
        return void this.calls.start({ id, name: asString(event.toolCallName) ?? "tool" });
      case "TOOL_CALL_ARGS":
        return this.calls.addArguments(id, asString(event.delta) ?? "");
      case "TOOL_CALL_END":
        return this.calls.endArguments(id);
      case "TOOL_CALL_RESULT":
        return this.calls.finish(id, asString(event.content) ?? JSON.stringify(event.content ?? null));
    }
  }

  #sendText(kind: ChunkKind, { delta, messageId }: AgUiEvent): void {
    if (typeof delta === "string" && delta !== "")
      this.#editor.send(textChunk(kind, delta, asString(messageId)));
  }
}
