import { randomUUID } from "node:crypto";
import type { Editor } from "@oz0/acp-agent-bridge";
import { oneLine } from "@oz0/printable";

/** Shows passing news, such as an agent's download, on one line that changes. */
export class StartupProgress {
  readonly #editor: Editor;
  #toolCallId?: string;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  update(message: string): void {
    const title = oneLine(message);
    if (this.#toolCallId) {
      this.#editor.send({ sessionUpdate: "tool_call_update", toolCallId: this.#toolCallId, title });
    } else {
      this.#toolCallId = randomUUID();
      this.#editor.send({
        sessionUpdate: "tool_call",
        toolCallId: this.#toolCallId,
        title,
        status: "in_progress",
      });
    }
  }

  end(): void {
    if (!this.#toolCallId) return;
    this.#editor.send({
      sessionUpdate: "tool_call_update",
      toolCallId: this.#toolCallId,
      status: "completed",
    });
    this.#toolCallId = undefined;
  }
}
