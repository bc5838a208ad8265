/** Runs `work` on request, one pass at a time. The requests that come during a pass share the next one. */
export class Passes {
  /** Resolves when every pass that has been asked for is over. */
  done: Promise<void> = Promise.resolve();
  readonly #pass: () => Promise<void>;
  #queued = false;

  constructor(work: () => Promise<unknown>, report: (error: unknown) => void) {
    this.#pass = async () => {
      this.#queued = false;
      await work().catch(report);
    };
  }

  request = (): void => {
    if (this.#queued) return;
    this.#queued = true;
    this.done = this.done.then(this.#pass);
  };
}
