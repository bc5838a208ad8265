import { EventEmitter, once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { CallError } from "./call-error.ts";
import { checkReply } from "./check-reply.ts";
import { findRoute, type Route } from "./find-route.ts";
import { adapters } from "./formats/adapters.ts";
import { playReply, sendError, sendJson } from "./play-reply.ts";
import { describeRequest, listStrings, readBody } from "./read-request.ts";
import type { Format, ModelRequest, Reply, Script, Usage } from "./types.ts";
import { addUsage, noUsage } from "./usage.ts";

export interface ScriptedModelOptions {
  script?: Script;
  /** When set, a call without this key gets a 401 and leaves the script as it is. */
  key?: string;
  /** What a listing of models shows. Calls may name any model. */
  models?: readonly string[];
  /** A port on 127.0.0.1. Defaults to a free one. */
  port?: number;
}

export interface ScriptedModel {
  readonly port: number;
  /** The base URL as that vendor's SDK takes it. */
  baseUrl(format: Format): string;
  /** Queues more replies. They come before those of a script function. */
  append(...replies: (Reply | string)[]): void;
  /** How many queued replies have not been asked for yet. */
  readonly remaining: number;
  /** Whether a call found no reply left. It got a 400 that says so. */
  readonly ranOut: boolean;
  /** The calls that asked for a reply, in order. Listings and token counts are left out. */
  readonly requests: readonly ModelRequest[];
  /** Whether the `text` of any request holds this. */
  saw(text: string | RegExp): boolean;
  /** Resolves to `requests[index]` once it has arrived. */
  waitForRequest(index: number): Promise<ModelRequest>;
  /** The usage of every reply begun so far, broken ones included, as a provider would bill it. */
  readonly usage: Usage;
  /** Stops listening and drops the calls in flight. */
  close(): Promise<void>;
}

const charactersPerToken = 4;

/** Serves a script on 127.0.0.1 in all four APIs at once. */
export async function startScriptedModel(options: ScriptedModelOptions = {}): Promise<ScriptedModel> {
  const { script = [], key, models = ["scripted"] } = options;
  const queue: Reply[] = [];
  const requests: ModelRequest[] = [];
  const arrivals = new EventEmitter().setMaxListeners(0);
  let ranOut = false;

  function enqueue(replies: readonly (Reply | string)[]) {
    for (const reply of replies.map((given, index) => checkReply(given, `replies[${index}]`)))
      queue.push(reply);
  }

  async function nextReply(request: ModelRequest): Promise<Reply> {
    const reply = queue.shift() ?? (typeof script === "function" ? await script(request) : undefined);
    if (reply !== undefined) return checkReply(reply, "reply");
    ranOut = true;
    throw new CallError(
      400,
      `The script has run out: it has no reply for request ${request.index + 1}. Add one.`,
    );
  }

  async function serve(route: Route, incoming: IncomingMessage, response: ServerResponse) {
    const adapter = adapters[route.format];
    if (key !== undefined && !adapter.hasKey(incoming.headers, key))
      throw new CallError(401, "The API key is missing or wrong.");
    if (route.action === "unknown")
      throw new CallError(404, `No route for ${incoming.method} ${incoming.url}.`);
    if (route.action === "models") {
      return sendJson(
        response,
        route.model ? adapter.model(route.model) : adapter.modelList(models.map((id) => adapter.model(id))),
      );
    }
    const body = await readBody(incoming);
    if (route.action === "count") {
      return sendJson(
        response,
        adapter.tokenCount(Math.ceil(listStrings(body).join("").length / charactersPerToken)),
      );
    }
    const request = describeRequest(incoming, route, body, requests.length);
    const closed = new AbortController();
    let wasCut = false;
    response.once("close", () => {
      request.abandoned = !response.writableEnded && !wasCut;
      closed.abort();
    });
    requests.push(request);
    arrivals.emit("request");
    const reply = await nextReply(request);
    await playReply(reply, request, response, closed.signal);
    wasCut = reply.cutAfter !== undefined && reply.hang === undefined;
  }

  if (typeof script !== "function") enqueue(script);
  const server = createServer({ keepAliveTimeout: 0 }, (incoming, response) => {
    const route = findRoute(incoming);
    serve(route, incoming, response).catch((error: unknown) => {
      if (response.headersSent) return void response.destroy();
      // A 400, because agents retry a 5xx for minutes and a broken script stays broken.
      const failure =
        error instanceof CallError ? error : new CallError(400, `The script failed: ${String(error)}`);
      sendError(response, route.format, {
        status: failure.status,
        message: `scripted-model: ${failure.message}`,
      });
    });
  });
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    port,
    requests,
    baseUrl: (format) => `http://127.0.0.1:${port}${adapters[format].basePath}`,
    append: (...replies) => enqueue(replies),
    get remaining() {
      return queue.length;
    },
    get ranOut() {
      return ranOut;
    },
    get usage() {
      return requests.reduce((total, request) => addUsage(total, request.usage ?? noUsage), noUsage);
    },
    saw: (wanted) =>
      requests.some(({ text }) =>
        typeof wanted === "string" ? text.includes(wanted) : text.search(wanted) >= 0,
      ),
    async waitForRequest(index) {
      while (!requests[index]) await once(arrivals, "request");
      return requests[index];
    },
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
