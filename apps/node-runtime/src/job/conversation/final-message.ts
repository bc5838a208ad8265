const MAX_LENGTH = 1 << 20;

/** A job's output: what the agent said after its last tool call, or else the last thing that it said. */
export class FinalMessage {
  #text = "";
  #complete = false;

  get text(): string {
    return this.#text;
  }

  add(text: string): void {
    if (this.#complete && text.trim() === "") return;
    if (this.#complete) this.#text = "";
    this.#complete = false;
    // The trace keeps the rest.
    if (this.#text.length < MAX_LENGTH) this.#text += text.slice(0, MAX_LENGTH - this.#text.length);
  }

  /** The next text begins another message. */
  complete(): void {
    this.#complete = true;
  }
}
