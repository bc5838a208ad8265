import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { eventually, failure, openRunner, textOf } from "./support.ts";

// Its own HTTP program listens on every interface, so the server is put behind one on loopback.
const everything = (await import(
  createRequire(import.meta.url).resolve("@modelcontextprotocol/server-everything/dist/server/index.js")
)) as { createServer(): { server: McpServer } };

vi.stubEnv("no_proxy", "127.0.0.1");

async function startEverything({ token = "http-token", path = "/mcp" } = {}) {
  const sessions = new Map<string, StreamableHTTPServerTransport>();
  const methods: string[] = [];
  const paths: string[] = [];
  async function openSession() {
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
      onsessionclosed: (id) => void sessions.delete(id),
    });
    transport.onmessage = (message) => {
      if ("method" in message) methods.push(message.method);
    };
    await everything.createServer().server.connect(transport);
    return transport;
  }
  async function handle(request: IncomingMessage, response: ServerResponse) {
    const { authorization, "mcp-session-id": id } = request.headers;
    paths.push(request.url!);
    if (request.url === "/moved") return void response.writeHead(307, { location: "/mcp" }).end();
    if (request.url !== "/mcp") return void response.writeHead(404).end();
    if (authorization !== "Bearer http-token")
      return void response.writeHead(401).end(`refused ${authorization}`);
    const transport = id === undefined ? await openSession() : sessions.get(String(id));
    await (transport?.handleRequest(request, response) ?? response.writeHead(404).end());
  }
  const http = createServer((request, response) => void handle(request, response));
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => http.close().closeAllConnections());

  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}${path}`;
  const headers = { authorization: `Bearer ${token}` };
  const runner = openRunner({
    servers: [{ name: "all", url, headers, secrets: { TOKEN: token }, maxOutputBytes: 100_000 }],
  });
  const callSlowly = async (signal?: AbortSignal) => {
    const outcome = runner
      .call("all.trigger-long-running-operation", { duration: 600, steps: 1 }, signal)
      .catch((error: unknown) => error);
    await eventually(() => expect(methods).toContain("tools/call"));
    return { outcome };
  };
  return { runner, http, sessions, methods, paths, callSlowly };
}

test("calls a tool with the server's headers, bounds the result, and ends its session", async () => {
  const { runner, sessions } = await startEverything();
  expect(await runner.call("all.echo", { message: "x".repeat(200_000) })).toEqual(
    failure("more than 100000 bytes"),
  );
  expect(textOf(await runner.call("all.echo", { message: "http-token" }))).toBe("Echo: [secret]");
  await runner.close();
  await eventually(() => expect(sessions.size).toBe(0));
});

test("a cancel reaches the server, even when the runner closes at once", async () => {
  const { runner, callSlowly, methods } = await startEverything();
  const controller = new AbortController();
  const { outcome } = await callSlowly(controller.signal);
  controller.abort();
  await runner.close();
  expect(await outcome).toMatchObject({ code: "Cancelled" });
  await eventually(() => expect(methods).toContain("notifications/cancelled"));
});

test("a cut connection fails one call, and the next connects again", async () => {
  const { runner, http, callSlowly } = await startEverything();
  const { outcome } = await callSlowly();
  http.closeAllConnections();
  expect(await outcome).toEqual(failure("no connection to http://127.0.0.1"));
  expect(textOf(await runner.call("all.echo", { message: "b" }))).toBe("Echo: b");
});

test("a call that finds its session expired goes to a new one, and a call that had begun is not repeated", async () => {
  const { runner, sessions, methods, callSlowly } = await startEverything();
  const { outcome } = await callSlowly();
  sessions.clear();
  expect(textOf(await runner.call("all.echo", { message: "a" }))).toBe("Echo: a");
  expect(await outcome).toEqual(failure("session has expired"));
  expect(methods.filter((method) => method === "tools/call")).toHaveLength(2);
});

test("an error that quotes the token is scrubbed", async () => {
  const { runner } = await startEverything({ token: "wrong-token" });
  await expect(runner.list()).rejects.toThrow("refused Bearer [secret]");
});

test("follows a redirect on the server's own origin", async () => {
  const { runner } = await startEverything({ path: "/moved" });
  expect(textOf(await runner.call("all.echo", { message: "a" }))).toBe("Echo: a");
});

test("a wrong URL is named, and not tried again", async () => {
  const { runner, paths } = await startEverything({ path: "/wrong" });
  expect(await runner.call("all.echo", { message: "a" })).toEqual(failure("answered 404. Check the URL"));
  expect(paths).toEqual(["/wrong"]);
});
