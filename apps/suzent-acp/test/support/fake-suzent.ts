import { EventEmitter, once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { type Exchange, recordedBody } from "./recordings.ts";

type Body = Record<string, unknown>;

/** The response to one `POST /chat`, which the test may go on writing. */
export class Run {
  readonly body: Body;
  readonly response: ServerResponse;

  constructor(body: Body, response: ServerResponse) {
    this.body = body;
    this.response = response;
  }

  send(...events: unknown[]): this {
    const frames = events.map(
      (event) => `data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`,
    );
    this.response.write(frames.join(""));
    return this;
  }

  end(...events: unknown[]): void {
    this.send(...events).response.end();
  }
}

/** Suzent's HTTP API, from its recordings. Whatever it did not expect to be sent goes into `problems`. */
export class FakeSuzent {
  readonly requests: { route: string; body: Body }[] = [];
  readonly runs: Run[] = [];
  readonly problems: string[] = [];
  readonly chats = new Map<string, Body>();
  /** By `METHOD /path`: the status and body to answer with. Tests add and replace routes. */
  readonly routes: Record<string, (body: Body, query: URLSearchParams) => [number, unknown]> = {
    "GET /health": () => [200, recordedBody("create-chat", /health/)],
    "GET /config": () => [200, this.config],
    "GET /commands": () => [200, recordedBody("create-chat", /commands/)],
    "GET /project/tasks": () => [200, []],
    "POST /chats": (body) => [201, this.addChat({ ...body, id: this.#nextChatId })],
    "GET /chats": (_body, query) => {
      const offset = Number(query.get("offset"));
      const page = [...this.chats.values()].slice(offset, offset + Number(query.get("limit")));
      const chats = page.map(({ id, title, updatedAt }) => ({ id, title, updatedAt }));
      return [200, { chats, total: this.chats.size }];
    },
    "POST /chat/stop": ({ chat_id }) => {
      const run = this.runs.find(({ body, response }) => body.chat_id === chat_id && !response.writableEnded);
      run?.end();
      return run ? [200, { status: "stopping" }] : [404, { status: "no_active_stream" }];
    },
  };
  config = recordedBody("create-chat", /config/);
  url = "";
  readonly #plays: ((run: Run) => void)[] = [];
  readonly #changes = new EventEmitter();
  #nextChatId: unknown;

  readonly #server = createServer((request, response) => {
    const url = new URL(request.url!, this.url);
    void (request.method === "GET" ? Promise.resolve({}) : json(request)).then((body) => {
      this.#answer(`${request.method} ${url.pathname}`, url.searchParams, body as Body, response);
      this.#changes.emit("change");
    });
  });

  async start(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    return this;
  }

  stop(): void {
    this.#server.close().closeAllConnections();
  }

  addChat(fields: Body): Body {
    const id = typeof fields.id === "string" ? fields.id : `chat-${this.chats.size}`;
    this.chats.set(id, { ...recordedBody("create-chat", /^\/chats$/), ...fields, id });
    this.#nextChatId = undefined;
    return this.chats.get(id)!;
  }

  /** Answers the next runs as recorded, and requires their requests to equal the recorded ones. */
  replay(exchanges: Exchange[], { holdOpen = false } = {}): void {
    this.#nextChatId = exchanges[0]?.request.body?.chat_id;
    for (const { request, response } of exchanges) {
      this.play((run) => {
        if (!isDeepStrictEqual(run.body, request.body)) {
          this.problems.push(`Expected ${JSON.stringify(request.body)}, got ${JSON.stringify(run.body)}`);
        }
        run.response.writeHead(response.status, { "content-type": response.contentType });
        run.send(...response.events!);
        if (!holdOpen) run.end();
      });
    }
  }

  play(play: (run: Run) => void): void {
    this.#plays.push(play);
  }

  sent(route: string): Body[] {
    return this.requests.filter((request) => request.route === route).map(({ body }) => body);
  }

  async until<Found>(find: () => Found | undefined | false): Promise<Found> {
    for (;;) {
      const found = find();
      if (found) return found;
      await once(this.#changes, "change");
    }
  }

  #answer(route: string, query: URLSearchParams, body: Body, response: ServerResponse): void {
    this.requests.push({ route, body });
    if (route === "POST /chat") return this.#startRun(new Run(body, response));
    const [status, answer] = this.routes[route]?.(body, query) ?? this.#findChat(route);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(answer));
  }

  #startRun(run: Run): void {
    const overlaps = ({ body, response }: Run) =>
      body.chat_id === run.body.chat_id && !response.writableEnded && !response.destroyed;
    if (this.runs.some(overlaps)) this.problems.push("Two runs of one chat overlap.");
    this.runs.push(run);
    const play = this.#plays.shift();
    if (play) return play(run);
    this.problems.push(`Unexpected run: ${JSON.stringify(run.body)}`);
    run.end();
  }

  #findChat(route: string): [number, unknown] {
    const id = /^GET \/chats\/([^/]+)$/.exec(route)?.[1];
    if (id === undefined) this.problems.push(`Unexpected request: ${route}`);
    const chat = this.chats.get(id ?? "");
    return chat ? [200, chat] : [404, { error: "Chat not found" }];
  }
}
