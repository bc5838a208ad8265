import type { Writable } from "node:stream";
import type { AnyMessage, SessionUpdate } from "@agentclientprotocol/sdk";
import { type ChunkKind, textChunk } from "./content.ts";

const maxMergedLength = 32 * 1024;

interface PendingText {
  sessionId: string;
  kind: ChunkKind;
  messageId: string | undefined;
  text: string;
}

/** Everything bound for the editor, in order. What one tick produces leaves in one write, with its text merged. */
export class Outbox {
  readonly #output: Writable;
  readonly #waiting = new Set<() => void>();
  #lines = "";
  #text: PendingText | undefined;
  #scheduled = false;

  constructor(output: Writable) {
    this.#output = output;
    for (const event of ["drain", "close", "error"]) {
      output.on(event, () => this.#waiting.forEach((wake) => wake()));
    }
  }

  /** What the editor has yet to read. */
  get unreadLength(): number {
    return this.#output.writableLength;
  }

  write(message: AnyMessage): void {
    this.#sealText();
    this.#lines += toLine(message);
    this.#schedule();
  }

  update(sessionId: string, update: SessionUpdate): void {
    const next = asPlainText(sessionId, update);
    if (!next) return this.write(notification(sessionId, update));
    if (this.#text && continues(this.#text, next)) {
      this.#text.text += next.text;
      return;
    }
    this.#sealText();
    this.#text = next;
    this.#schedule();
  }

  flush(): void {
    this.#sealText();
    if (this.#lines !== "" && this.#output.writable) this.#output.write(this.#lines);
    this.#lines = "";
  }

  /** Resolves when the output has room, or when `signal` says that nobody should wait for it any longer. */
  async ready(signal: AbortSignal): Promise<void> {
    this.flush();
    if (!this.#output.writableNeedDrain || signal.aborted) return;
    await new Promise<void>((resolve) => {
      const wake = () => {
        this.#waiting.delete(wake);
        signal.removeEventListener("abort", wake);
        resolve();
      };
      this.#waiting.add(wake);
      signal.addEventListener("abort", wake);
    });
  }

  #sealText(): void {
    if (!this.#text) return;
    const { sessionId, kind, text, messageId } = this.#text;
    this.#text = undefined;
    this.#lines += toLine(notification(sessionId, textChunk(kind, text, messageId)));
  }

  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    process.nextTick(() => {
      this.#scheduled = false;
      this.flush();
    });
  }
}

// Text that was cut to a length may end in half a character, for which an editor would drop the whole message.
function toLine(message: AnyMessage): string {
  const line = `${JSON.stringify(message)}\n`;
  return line.includes("\\ud") ? line.replace(/(\\\\)|\\ud[89a-f]../g, (_, kept) => kept ?? "\ufffd") : line;
}

function notification(sessionId: string, update: SessionUpdate): AnyMessage {
  return { jsonrpc: "2.0", method: "session/update", params: { sessionId, update } };
}

function asPlainText(sessionId: string, update: SessionUpdate): PendingText | undefined {
  if (update.sessionUpdate !== "agent_message_chunk" && update.sessionUpdate !== "agent_thought_chunk") {
    return undefined;
  }
  const { content, messageId, _meta } = update;
  if (content.type !== "text" || content.annotations || content._meta || _meta) return undefined;
  return { sessionId, kind: update.sessionUpdate, messageId: messageId ?? undefined, text: content.text };
}

function continues(pending: PendingText, next: PendingText): boolean {
  return (
    pending.text.length < maxMergedLength &&
    pending.messageId === next.messageId &&
    pending.kind === next.kind &&
    pending.sessionId === next.sessionId
  );
}
