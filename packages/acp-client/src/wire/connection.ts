import type { Readable, Writable } from "node:stream";
import { Fault, quote, rpcCodes, type RpcError } from "../errors.ts";
import { inMiB, limits } from "../limits.ts";
import { readLines } from "./read-lines.ts";
import { checkNesting, checkValueCount, fieldsOf, isObject, isString, type Fields } from "./shapes.ts";

export type RequestId = string | number;
export type Reply = { result: unknown; error?: undefined } | { error: RpcError };

/** `size` is the length of the message's line. */
export interface Receiver {
  notification(method: string, params: Fields, size: number): void | Promise<void>;
  request(id: RequestId, method: string, params: Fields, size: number): void;
  junk(line: string): void;
}

/**
 * JSON-RPC over newline-delimited JSON. The SDK's connection is not used, because it lets handlers overtake
 * each other, has no back-pressure, and drops the invalid values that a policy has to see.
 */
export class Connection {
  readonly #output: Writable;
  readonly #waiting = new Map<unknown, (reply: Reply) => void>();
  #lastId = 0;
  #junkInARow = 0;
  #unread = 0;
  #stopped = false;
  /** Whether reading waits for a handler. */
  paused = false;

  constructor(output: Writable) {
    // A broken pipe means that the agent is exiting, and its exit says more.
    this.#output = output.on("error", () => {});
  }

  /** Resolves at the end of the input, and rejects on a fault or a handler's error. */
  listen(input: Readable, receiver: Receiver): Promise<void> {
    return readLines(input, (line) => {
      const pending = this.#stopped ? undefined : this.#receive(line, receiver);
      if (!(pending instanceof Promise)) return undefined;
      this.paused = true;
      return pending.finally(() => (this.paused = false));
    });
  }

  stop(): void {
    this.#stopped = true;
  }

  request(method: string, params: unknown): Promise<Reply> {
    const id = ++this.#lastId;
    this.send({ id, method, params });
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  send(message: Fields): void {
    if (!this.#output.writable) return;
    this.#unread = this.#output.writableLength === 0 ? 0 : this.#unread + 1;
    this.#output.write(`${mendText(JSON.stringify({ jsonrpc: "2.0", ...message }))}\n`);
  }

  checkUnread(): void {
    const { unreadMessages, unreadBytes } = limits;
    if (this.#unread <= unreadMessages && this.#output.writableLength <= unreadBytes) return;
    throw new Fault(
      `keeps sending requests without reading the answers, of which over ${unreadMessages} or ${inMiB(unreadBytes)} wait`,
    );
  }

  #receive(line: string, receiver: Receiver): void | Promise<void> {
    const message = parse(line);
    if (!message) {
      if (++this.#junkInARow > limits.junkLinesInARow) {
        throw new Fault(`printed over ${limits.junkLinesInARow} lines in a row that are not ACP`);
      }
      return line.trim() ? receiver.junk(line) : undefined;
    }
    this.#junkInARow = 0;
    const { id, method } = message;
    if (!isString(method)) return this.#settle(message);
    const params = fieldsOf(message.params);
    if (id == null) return receiver.notification(method, params, line.length);
    checkNesting(message);
    if (!isString(id) && typeof id !== "number") throw new Fault(`sent a request with the id ${quote(id)}`);
    this.checkUnread();
    return receiver.request(id, method, params, line.length);
  }

  #settle(message: Fields): Promise<void> | undefined {
    checkNesting(message);
    // Such an error names no request, so the one that it is about would wait for ever.
    if (message.id == null && fieldsOf(message.error).code === rpcCodes.parse) {
      throw new Fault(`could not read a message: ${quote(readError(message.error).message)}`);
    }
    const resolve = this.#waiting.get(message.id);
    if (!resolve) return undefined;
    this.#waiting.delete(message.id);
    resolve(message.error == null ? { result: message.result } : { error: readError(message.error) });
    // Whoever awaits the reply goes first, since the reply may change the meaning of the next line.
    return new Promise((next) => setImmediate(next));
  }
}

// Text that was cut to a length may end in half a character, which agents written in Rust refuse.
function mendText(json: string): string {
  return json.includes("\\ud") ? json.replace(/(\\\\)|\\ud[89a-f]../g, (_, kept) => kept ?? "\ufffd") : json;
}

function parse(line: string): Fields | undefined {
  checkValueCount(line);
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    // Skipping a damaged message could lose a tool call, or the answer that we are waiting for.
    if (/^\s*\{\s*"jsonrpc"/.test(line))
      throw new Fault(`sent a message that is not valid JSON: ${quote(line)}`);
  }
  if (Array.isArray(value) && value.some(isMessage)) throw new Fault("sent a JSON-RPC batch");
  return isMessage(value) ? value : undefined;
}

function isMessage(value: unknown): value is Fields {
  return isObject(value) && (value.jsonrpc === "2.0" || value.method === "session/update");
}

function readError(error: unknown): RpcError {
  const { code, message, data } = fieldsOf(error);
  return {
    code: typeof code === "number" ? code : rpcCodes.internal,
    message: isString(message) ? message : quote(error),
    data,
  };
}
