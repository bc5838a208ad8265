import type { IncomingHttpHeaders } from "node:http";
import type { Dispatcher } from "undici";
import { MAX_BODY_BYTES } from "../limits.ts";
import type { Meter } from "../metering/meter.ts";
import { Redactor } from "../upstream/redactor.ts";
import type { Call } from "./call.ts";

/** The longest that an event waits to share a write. The first never waits, nor does the end of the answer. */
const WRITE_GAP_MS = 4;

/**
 * Carries a provider's answer to the agent, all but its end. `concluded` resolves when the end has come, or never
 * will; the caller settles the call and then lets the end go with `release`. So an agent never acts on an answer
 * that has not been charged.
 */
export class Relay implements Dispatcher.DispatchHandler {
  readonly concluded: Promise<void>;
  /** The request has reached the provider, which may bill for it. */
  sent = false;
  status: number | undefined;
  headers: IncomingHttpHeaders = {};
  /** Why the answer never came, or was cut. */
  error: Error | undefined;
  /** Bytes for the agent that wait for `release`: the whole of an answer that is not streamed. */
  held: Buffer[] = [];

  readonly #call: Call;
  readonly #meter: Meter | undefined;
  readonly #askedToStream: boolean;
  readonly #redactor: Redactor;
  #conclude!: () => void;
  #state: "passing" | "holding" | "released" = "passing";
  #controller: Dispatcher.DispatchController | undefined;
  #streaming = false;
  #over = false;
  #unsent: Buffer[] = [];
  #bufferedBytes = 0;
  #flushDue = false;
  #wroteAt = -Infinity;

  constructor(call: Call, meter?: Meter, askedToStream = false) {
    this.#call = call;
    this.#meter = meter;
    this.#askedToStream = askedToStream;
    this.#redactor = new Redactor(call.session.upstream.secrets);
    this.concluded = new Promise((resolve) => (this.#conclude = resolve));
    call.onAbort = (reason) => this.#stop(reason);
  }

  /** Whether the agent has had the provider's status and headers. */
  get streaming(): boolean {
    return this.#streaming;
  }

  get succeeded(): boolean {
    return this.status !== undefined && this.status < 300;
  }

  release(): void {
    const { response, session } = this.#call;
    const bytes = this.held.length === 1 ? this.held[0]! : Buffer.concat(this.held);
    this.held = [];
    this.#state = "released";
    if (this.#streaming) return this.#send(bytes);
    const headers = session.upstream.filterHeaders(this.headers);
    headers["content-length"] = String(bytes.length);
    response.writeHead(this.status!, headers).end(bytes);
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    if (this.error) controller.abort(this.error);
    else this.sent = true;
  }

  onResponseStart(_: unknown, status: number, headers: IncomingHttpHeaders): void {
    if (status < 200) return;
    this.status = status;
    this.headers = headers;
    if ((headers["content-encoding"] ?? "identity") !== "identity") {
      return this.#stop(new Error("it compressed its answer, though it was asked not to"));
    }
    const type = String(headers["content-type"]);
    this.#streaming =
      this.succeeded && (type.includes("event-stream") || (this.#askedToStream && !/json|html/.test(type)));
    if (!this.#streaming) return;
    this.#call.response.writeHead(status, this.#call.session.upstream.filterHeaders(headers));
    this.#flushSoon();
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    this.#unsent.push(chunk);
    if (this.#streaming) this.#flushSoon();
    if (this.#streaming && this.#state !== "holding") return;
    this.#bufferedBytes += chunk.length;
    if (this.#bufferedBytes > MAX_BODY_BYTES)
      this.#stop(new Error(`its answer is too large, at over ${MAX_BODY_BYTES / 2 ** 20} MiB`));
  }

  onResponseEnd(): void {
    this.#end();
  }

  onResponseError(_: unknown, error: Error): void {
    this.#end(error);
  }

  #stop(reason: Error): void {
    if (this.#over) return;
    this.#end(reason);
    this.#controller?.abort(reason);
  }

  #end(error?: Error): void {
    if (this.#over) return;
    this.#over = true;
    this.error = error;
    this.#flush();
  }

  /** Writes cost more than all the rest, so events that come in one read, or right after a write, share the next. */
  #flushSoon(): void {
    if (this.#flushDue) return;
    this.#flushDue = true;
    const flush = () => {
      this.#flushDue = false;
      if (!this.#over) this.#flush();
    };
    const wait = Math.floor(this.#wroteAt + WRITE_GAP_MS - performance.now());
    if (wait > 0) setTimeout(flush, wait);
    else process.nextTick(flush);
  }

  #flush(): void {
    // What is held back of a cut answer could be the start of the key, so it is dropped.
    const bytes = this.#redactor.push(this.#unsent, this.#over && !this.error);
    this.#unsent = [];
    if (this.#state === "passing" && (this.#measure(bytes) || this.#over)) {
      this.#state = "holding";
      this.#conclude();
    }
    if (this.#state === "holding") this.held.push(bytes);
    else this.#send(bytes);
  }

  /** True when the agent would take these bytes as the end. */
  #measure(bytes: Buffer): boolean {
    const meter = this.#meter;
    if (!meter || !this.succeeded) return false;
    try {
      if (!this.#streaming) {
        if (!this.error) meter.readWhole(bytes);
        return true;
      }
      const ended = meter.feed(bytes);
      if (this.#over) meter.endStream();
      return ended;
    } catch (error) {
      this.#over = true;
      this.error ??= error as Error;
      this.#controller?.abort(this.error);
      return true;
    }
  }

  #send(bytes: Buffer): void {
    const { response } = this.#call;
    if (bytes.length > 0) this.#wroteAt = performance.now();
    if (this.#over && !this.error) response.end(bytes);
    else if (this.#over) response.write(bytes, () => response.destroy());
    else if (bytes.length === 0) response.flushHeaders();
    else if (!response.write(bytes) && !this.#controller!.paused) {
      this.#controller!.pause();
      response.once("drain", () => this.#controller!.resume());
    }
  }
}
