/** An `AbortController` whose signal is made only for those who wait. Node's signals are slow to make and to read. */
export class Withdrawal {
  aborted = false;
  readonly #controller = new AbortController();

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(): void {
    this.aborted = true;
    this.#controller.abort();
  }

  throwIfAborted(): void {
    if (this.aborted) this.signal.throwIfAborted();
  }
}
