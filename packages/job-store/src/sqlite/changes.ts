const POLL_MS = 25;

/** Wakes watchers for this process's writes by topic, and for other processes' by polling a counter. */
export class Changes {
  readonly #listeners = new Map<string, Set<() => void>>();
  readonly #readVersion: () => unknown;
  #poll?: NodeJS.Timeout;

  constructor(readVersion: () => unknown) {
    this.#readVersion = readVersion;
  }

  notify(topic: string): void {
    for (const listener of this.#listeners.get(topic) ?? []) listener();
  }

  watch(topic: string, listener: () => void): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    this.#poll ??= this.#startPolling();
    return () => {
      if (!listeners.delete(listener)) return;
      if (listeners.size === 0) this.#listeners.delete(topic);
      if (this.#listeners.size === 0) this.close();
    };
  }

  close(): void {
    clearInterval(this.#poll);
    this.#poll = undefined;
  }

  #startPolling(): NodeJS.Timeout {
    let seen = this.#readVersion();
    return setInterval(() => {
      const version = this.#readVersion();
      if (version === seen) return;
      seen = version;
      for (const topic of this.#listeners.keys()) this.notify(topic);
    }, POLL_MS);
  }
}
