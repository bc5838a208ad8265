import { createParser } from "eventsource-parser";

// Relative, so that the console also works below a proxy's path.
const API_ROOT = "api/v1";
// The node sends a heartbeat every 15 seconds.
const SILENCE_MS = 40_000;

/** The node's HTTP API, for one token. */
export class Client {
  readonly #token: string;
  readonly #onRefused: () => void;

  constructor(token: string, onRefused: () => void) {
    this.#token = token;
    this.#onRefused = onRefused;
  }

  async get<Output>(path: string, signal?: AbortSignal): Promise<Output> {
    return (await this.#request(path, { signal })).json();
  }

  async send<Output>(method: "POST" | "PUT", path: string, body: object = {}): Promise<Output> {
    const headers = { "content-type": "application/json" };
    return (await this.#request(path, { method, headers, body: JSON.stringify(body) })).json();
  }

  /** Reads server-sent events until the stream ends. EventSource cannot send a token. */
  async stream<Data>(path: string, signal: AbortSignal, onData: (batch: Data[]) => void): Promise<void> {
    const silent = new AbortController();
    const watch = () => setTimeout(() => silent.abort(), SILENCE_MS);
    const batch: Data[] = [];
    const parser = createParser({ onEvent: ({ data }) => batch.push(JSON.parse(data)) });
    let watchdog = watch();
    try {
      const { body } = await this.#request(path, { signal: AbortSignal.any([signal, silent.signal]) });
      const reader = body!.pipeThrough(new TextDecoderStream()).getReader();
      for (let read = await reader.read(); !read.done && !signal.aborted; read = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = watch();
        parser.feed(read.value);
        if (batch.length > 0) onData(batch.splice(0));
      }
    } finally {
      clearTimeout(watchdog);
    }
  }

  async #request(path: string, init: Omit<RequestInit, "headers"> & { headers?: object }): Promise<Response> {
    const headers = { ...init.headers, authorization: `Bearer ${this.#token}` };
    const response = await fetch(API_ROOT + path, { ...init, headers, redirect: "error" }).catch(() => {
      throw new Error("The node did not answer. Check that oz0 serve is running.");
    });
    if (response.ok) return response;
    if (response.status === 401) this.#onRefused();
    const answer = (await response.json().catch(() => null)) as { error?: { message?: string } } | null;
    throw new Error(answer?.error?.message ?? `The node answered with status ${response.status}. Try again.`);
  }
}
