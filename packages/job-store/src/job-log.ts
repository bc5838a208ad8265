import type { EventBody, JobEvent } from "./events.ts";
import type { TimedEvent } from "./insert-events.ts";
import type { Alongside, Lease } from "./lease.ts";

const FLUSH_MS = 25;
const MERGED_TEXT_LENGTH = 32_768;
const BUFFERED_EVENTS = 64;

export interface LogListeners {
  /** Gets each batch once it is committed. A promise holds back later batches, and so the writer. */
  committed(events: JobEvent[]): void | Promise<void>;
  /** A write failed. Nothing is written after that, so the log has no gaps. */
  failed(error: unknown): void;
}

/** Writes a job's events in order: streamed ones in batches, and those that must be durable at once. */
export class JobLog<Progress = object> {
  /** Applied to each event as it is written, after chunks of text have been merged. */
  redact?: (body: EventBody) => EventBody;
  readonly #lease: Lease<unknown, Progress>;
  readonly #listeners: LogListeners;
  #buffer: TimedEvent[] = [];
  #timer?: NodeJS.Timeout;
  #written: Promise<void> = Promise.resolve();
  #unwrittenBatches = 0;

  constructor(lease: Lease<unknown, Progress>, listeners: LogListeners) {
    this.#lease = lease;
    this.#listeners = listeners;
  }

  /** Buffers an event. When it returns a promise, wait for that before adding more. */
  add(body: EventBody): Promise<void> | undefined {
    const last = this.#buffer.at(-1)?.body;
    if (isChunk(body) && last?.type === body.type && last.text.length < MERGED_TEXT_LENGTH) {
      last.text += body.text;
      return undefined;
    }
    this.#buffer.push({ time: Date.now(), body: isChunk(body) ? { ...body } : body });
    if (this.#buffer.length >= BUFFERED_EVENTS) return this.#flushQuietly();
    this.#timer ??= setTimeout(() => void this.#flushQuietly(), FLUSH_MS);
    return this.#unwrittenBatches > 1 ? this.#written.catch(() => {}) : undefined;
  }

  /** Resolves once these events and all before them are committed. */
  commit(bodies: EventBody[] = [], alongside?: Alongside<Progress>): Promise<void> {
    const time = Date.now();
    const batch = this.#buffer.concat(bodies.map((body) => ({ time, body })));
    this.#buffer = [];
    // Decisions come in runs, and one timer serves them all.
    if (bodies.length === 0) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
    if (batch.length === 0 && !alongside) return this.#written;

    this.#unwrittenBatches++;
    this.#written = this.#written.then(() => this.#write(batch, alongside));
    return this.#written;
  }

  async #write(batch: TimedEvent[], alongside?: Alongside<Progress>): Promise<void> {
    try {
      if (this.redact) for (const event of batch) event.body = this.redact(event.body);
      await this.#listeners.committed(await this.#lease.append(batch, alongside));
      this.#unwrittenBatches--;
    } catch (error) {
      this.#listeners.failed(error);
      throw error;
    }
  }

  // The failure has gone to the listener.
  #flushQuietly(): Promise<void> {
    return this.commit().catch(() => {});
  }
}

function isChunk(body: EventBody): body is Extract<EventBody, { type: "text" | "thought" }> {
  return body.type === "text" || body.type === "thought";
}
