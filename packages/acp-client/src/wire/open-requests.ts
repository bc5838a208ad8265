import { Fault, quote } from "../errors.ts";
import { inMiB, limits } from "../limits.ts";
import type { Connection, Reply, RequestId } from "./connection.ts";

/** One of the agent's requests, ready to be served. */
export interface Work {
  /** Node makes the signal only when it is read, which costs as much as the rest of a request. */
  run(request: { readonly signal: AbortSignal }): Reply | Promise<Reply>;
  /** The answer when the request is cancelled first. */
  cancelled: Reply;
  /** Whether it is served even after its turn was cancelled, as cleaning up must be. */
  outlivesTurn?: boolean;
}

/** The agent's unanswered requests. Each gets exactly one answer. */
export class OpenRequests {
  readonly #open = new Map<RequestId, { work: Work; controller: AbortController }>();
  readonly #connection: Connection;
  readonly #fail: (error: unknown) => void;
  #running = 0;
  #bytes = 0;
  /** While set, new requests are cancelled as they arrive. */
  cancelling = false;

  constructor(connection: Connection, fail: (error: unknown) => void) {
    this.#connection = connection;
    this.#fail = fail;
  }

  serve(id: RequestId, work: Work, size: number): void {
    this.#checkRoom(id, size);
    const entry = { work, controller: new AbortController() };
    this.#open.set(id, entry);
    if (this.cancelling && !work.outlivesTurn) this.cancel(id);

    // Counted until the handler is done, or cancelling each request would be a way around the limits.
    this.#running++;
    this.#bytes += size;
    const answer = (reply: Reply) => {
      this.#running--;
      this.#bytes -= size;
      if (this.#open.get(id) !== entry) return;
      this.#open.delete(id);
      // Requests that came together may each have a large answer.
      this.#connection.checkUnread();
      this.#connection.send({ id, ...reply });
    };
    const reply = work.run(entry.controller);
    if (reply instanceof Promise) reply.then(answer).catch(this.#fail);
    else answer(reply);
  }

  cancel(id: RequestId): void {
    const entry = this.#open.get(id);
    if (!entry) return;
    this.#open.delete(id);
    this.#connection.send({ id, ...entry.work.cancelled });
    entry.controller.abort();
  }

  cancelTurn(): void {
    for (const [id, { work }] of this.#open) if (!work.outlivesTurn) this.cancel(id);
  }

  cancelAll(): void {
    for (const id of this.#open.keys()) this.cancel(id);
  }

  #checkRoom(id: RequestId, size: number): void {
    if (this.#open.has(id)) throw new Fault(`has two open requests with the id ${quote(id)}`);
    if (this.#running >= limits.openRequests)
      throw new Fault(`has over ${limits.openRequests} requests open`);
    if (this.#bytes + size > limits.openRequestBytes) {
      throw new Fault(`has over ${inMiB(limits.openRequestBytes)} of requests open`);
    }
  }
}
