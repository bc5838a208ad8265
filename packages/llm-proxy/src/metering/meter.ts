import { createParser, type EventSourceParser } from "eventsource-parser";
import type { Answer, Format } from "../formats/format.ts";
import { asObjects, tryParse } from "../json/values.ts";
import { MAX_BODY_BYTES } from "../limits.ts";

const STRING_BODY = /(?!")[^"\\]*(?:\\.[^"\\]*)*/.source;
const MAX_STRAY_BYTES = 100_000;
const textPatterns = new Map<Format, RegExp>();

/** Watches an answer go by for its usage, its errors and its end. */
export class Meter {
  /** A guess from the text that has streamed, for an answer that never reports its usage. */
  outputSoFar = 0;
  readonly #format: Format;
  readonly #answer: Answer = {};
  readonly #text: RegExp;
  #parser: EventSourceParser | undefined;
  /** The latest ordinary event, which is parsed only if it turns out to be the last of a run. */
  #unread: string | undefined;
  /** Lines that belong to no event. Google ends a failed stream with bare JSON. */
  #stray = "";

  constructor(format: Format) {
    this.#format = format;
    this.#text = textPatterns.get(format) ?? new RegExp(`${format.textField.source}(${STRING_BODY})`);
    textPatterns.set(format, this.#text);
  }

  /** True once the stream has had the event at which clients stop reading. Throws on an endless event. */
  feed(chunk: Buffer): boolean {
    this.#parser ??= createParser({
      onEvent: ({ data }) => this.#onEvent(data),
      onError: (error) => {
        if (error.type === "max-buffer-size-exceeded") throw error;
        if (this.#stray.length < MAX_STRAY_BYTES) this.#stray += error.line ?? "";
      },
      maxBufferSize: MAX_BODY_BYTES,
    });
    // Latin-1 never splits a character between chunks, and the counts and names that we read are ASCII.
    this.#parser.feed(chunk.toString("latin1"));
    return this.#answer.ended === true || this.#answer.error !== undefined;
  }

  /** The stream is over. Its last event may lack the blank line. */
  endStream(): void {
    this.#parser?.feed("\n\n");
    this.#readUnread();
    if (this.#stray) this.#read(this.#stray);
  }

  readWhole(body: Buffer): void {
    const text = body.toString();
    const objects = asObjects(tryParse(text));
    for (const json of objects) this.#format.readAnswer(json, this.#answer);
    this.#answer.finished = objects.length > 0;
    if (objects.length === 0) this.#answer.error = `It is not JSON: ${text.slice(0, 200)}`;
    this.outputSoFar = Math.ceil(body.length / 4);
  }

  get answer(): Answer {
    this.#readUnread();
    return this.#answer;
  }

  #onEvent(data: string): void {
    const text = this.#text.exec(data)?.[1];
    if (text) this.outputSoFar += Math.ceil(text.length / 4);
    if (data === "[DONE]") this.#answer.finished = this.#answer.ended = true;
    else if (!this.#format.notableEvent.test(data)) this.#unread = data;
    else {
      this.#readUnread();
      this.#read(data);
    }
  }

  #readUnread(): void {
    if (this.#unread !== undefined) this.#read(this.#unread);
    this.#unread = undefined;
  }

  #read(data: string): void {
    const json = tryParse(Buffer.from(data, "latin1").toString());
    for (const event of asObjects(json)) this.#format.readAnswer(event, this.#answer);
  }
}
