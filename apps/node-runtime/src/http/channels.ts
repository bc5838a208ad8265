import { once } from "node:events";
import type { OutgoingHttpHeaders } from "node:http";
import { setImmediate } from "node:timers/promises";
import type { FastifyReply } from "fastify";
import { UsageError } from "../usage-error.ts";
import type { Holder } from "./access.ts";
import type { Channel } from "./streams.ts";

const MAX_PER_TOKEN = 1000;
// Proxies close a silent connection, and a write finds a reader that is gone.
const HEARTBEAT_MS = 15_000;
// A stream that has lasted so long is cut too, and its reader comes back.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The open responses of server-sent events. Only a stream that is complete ends cleanly; any other is cut. */
export class Channels {
  readonly #counts = new Map<string, number>();
  readonly #open = new Map<FastifyReply, Promise<unknown>>();

  get size(): number {
    return this.#open.size;
  }

  /** `readmit` rejects once the caller's token has been removed. */
  async serve(
    reply: FastifyReply,
    { tenant, who, expiresAt }: Holder,
    readmit: () => Promise<unknown>,
    fill: (channel: Channel) => Promise<unknown>,
  ): Promise<void> {
    const token = `${tenant.name}/${who}`;
    if (this.#count(token, 0) >= MAX_PER_TOKEN)
      throw new UsageError(`The token has ${MAX_PER_TOKEN} streams open. Close some.`, { code: "TooMany" });
    const response = reply.hijack().raw;
    if (reply.request.raw.socket.destroyed) return;

    const closing = new AbortController();
    const cut = () => void response.destroy();
    const recheck = () => void readmit().catch(cut);
    response.once("close", () => closing.abort());
    reply.headers({ "content-type": "text/event-stream", "x-accel-buffering": "no" });
    response.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders).flushHeaders();
    const heartbeat = setInterval(() => response.writableNeedDrain || response.write(":\n\n"), HEARTBEAT_MS);
    const expiry = setTimeout(cut, Math.min(expiresAt - Date.now(), LONGEST_TIMER_MS));
    const stopWatching = tenant.store.tokens.watch(recheck);
    recheck();

    const send = async (text: string) => {
      closing.signal.throwIfAborted();
      if (response.write(text)) return;
      await once(response, "drain", { signal: closing.signal });
      // With SQLite and a fast reader nothing else yields, and a long trace would hold up every job.
      await setImmediate();
    };
    const filled = fill({ send, closed: closing.signal }).then(
      () => response.end(),
      (error: unknown) => {
        if (!closing.signal.aborted && !(error instanceof UsageError))
          reply.log.error({ err: error }, "A stream failed");
        cut();
      },
    );
    this.#open.set(reply, filled);
    this.#count(token, 1);
    await filled;
    this.#open.delete(reply);
    this.#count(token, -1);
    clearInterval(heartbeat);
    clearTimeout(expiry);
    stopWatching();
  }

  async cutAll(): Promise<void> {
    for (const reply of this.#open.keys()) reply.raw.destroy();
    await Promise.all(this.#open.values());
  }

  #count(token: string, change: number): number {
    const count = (this.#counts.get(token) ?? 0) + change;
    if (count > 0) this.#counts.set(token, count);
    else this.#counts.delete(token);
    return count;
  }
}
