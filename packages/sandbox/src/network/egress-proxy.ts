import { once } from "node:events";
import { createServer, request, STATUS_CODES, type IncomingMessage, type ServerResponse } from "node:http";
import { connect, isIP, type LookupFunction, type Socket } from "node:net";
import { pipeline, type Duplex } from "node:stream";
import { orNothing } from "../paths.ts";
import type { Destination, NetworkOptions } from "../types.ts";
import { createGate } from "./gate.ts";
import { normaliseHost, type HostRule } from "./host-rules.ts";

const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|upgrade|expect|host)$/i;

interface Failure {
  status: number;
  text: string;
}

export interface Egress {
  /** Serves a client of the HTTP proxy. */
  accept(client: Socket): void;
  /** Joins a client straight to one destination. */
  forward(client: Socket, destination: Destination): Promise<void>;
}

export function createEgress(rules: readonly HostRule[], options: NetworkOptions): Egress {
  const gate = createGate(rules, options);

  /** Connects to the very addresses that were checked, so a second lookup cannot bring others. */
  async function dial(client: Duplex, destination: Destination | undefined): Promise<Socket | Failure> {
    if (!destination)
      return { status: 400, text: "This is a proxy: send CONNECT host:port, or a whole http:// URL." };
    try {
      const verdict = await gate(destination);
      if ("reason" in verdict) return { status: 403, text: `Refused by the sandbox: ${verdict.reason}.` };
      if (client.destroyed) throw new Error("the client left");
      const addresses = verdict.addresses.map((address) => ({ address, family: isIP(address) }));
      const lookup: LookupFunction = (_host, _options, done) => process.nextTick(done, null, addresses);
      const upstream = connect({
        ...destination,
        lookup,
        autoSelectFamily: true,
        allowHalfOpen: true,
        noDelay: true,
      });
      const abandon = () => upstream.destroy(new Error("the client left"));
      client.once("close", abandon);
      upstream.on("error", () => {}).once("close", () => client.off("close", abandon));
      await once(upstream, "connect");
      return upstream;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      return { status: 502, text: `${destination.host} could not be reached (${code ?? message}).` };
    }
  }

  async function tunnel({ url = "" }: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    const [, name = "", port] = /^(.+):(\d{1,5})$/.exec(url) ?? [];
    const upstream = await dial(client, destinationOf(name, Number(port)));
    if ("status" in upstream) {
      const { status, text } = upstream;
      client.resume().end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${text}\n`);
      return;
    }
    client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    upstream.write(head);
    splice(client, upstream);
  }

  async function relay(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = orNothing(() => new URL(incoming.url!));
    const destination =
      url?.protocol === "http:" ? destinationOf(url.hostname, Number(url.port || 80)) : undefined;
    const upstream = await dial(incoming.socket, destination);
    if ("status" in upstream) {
      response.writeHead(upstream.status, { "content-type": "text/plain" }).end(`${upstream.text}\n`);
      return;
    }
    response.once("close", () => upstream.destroy());
    const outgoing = request({
      createConnection: () => upstream,
      method: incoming.method,
      path: url!.pathname + url!.search,
      headers: { ...endToEnd(incoming), host: url!.host },
    });
    incoming.pipe(outgoing.on("error", () => {}));
    const [answer] = (await once(outgoing, "response")) as [IncomingMessage];
    pipeline(answer, response.writeHead(answer.statusCode!, endToEnd(answer)), () => {});
  }

  // A request may wait for a person for as long as its client is willing to.
  const server = createServer({ requestTimeout: 0 })
    .on("request", (incoming, response) => void relay(incoming, response).catch(() => response.destroy()))
    .on("connect", (incoming, client, head) => void tunnel(incoming, client, head));
  return {
    accept: (client) => void server.emit("connection", client),
    async forward(client, destination) {
      const upstream = await dial(client, destination);
      if ("status" in upstream) client.destroy();
      else splice(client, upstream);
    },
  };
}

function destinationOf(name: string, port: number): Destination | undefined {
  const host = normaliseHost(name);
  return host && port >= 1 && port <= 65535 ? { host, port } : undefined;
}

function endToEnd({ headers }: IncomingMessage) {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)));
}

function splice(client: Duplex, upstream: Socket): void {
  upstream.on("error", () => client.destroy());
  client.pipe(upstream).pipe(client);
}
