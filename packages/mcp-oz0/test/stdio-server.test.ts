import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text as readText } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { createServer } from "../src/create-server.ts";
import type { ChannelAddress } from "../src/index.ts";
import { eventually, inputSchema, openChannel, text } from "./open-channel.ts";

const folder = mkdtempSync(join(tmpdir(), "oz0-mcp-test-"));
const program = join(folder, "server.mjs");
const entry = fileURLToPath(new URL("fixtures/server.ts", import.meta.url));
beforeAll(() =>
  build({ entryPoints: [entry], outfile: program, bundle: true, platform: "node", format: "esm" }),
);
afterAll(() => rmSync(folder, { recursive: true }));

async function connectAgent({ socket, token }: ChannelAddress): Promise<Client> {
  const client = new Client({ name: "agent", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [program, socket, token] }),
  );
  onTestFinished(() => client.close());
  return client;
}

function startServer({ socket, token }: ChannelAddress) {
  const child = spawn(process.execPath, [program, socket, token]);
  onTestFinished(() => void child.kill());
  const send = (id: number, method: string, params = {}) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
  return { child, send, exited: once(child, "exit") };
}

test("offers the job's tools under valid names, and the job sees the real ones", async () => {
  const { channel, called } = await openChannel();
  const agent = await connectAgent(channel);
  expect(agent.getServerVersion()?.name).toBe("oz0");
  const { tools } = await agent.listTools();
  expect(tools).toHaveLength(5);
  expect(tools[0]).toEqual({ name: "acme_jira_search", description: "Does acme_jira.search.", inputSchema });

  const call = (name: string, input = {}) => agent.callTool({ name, arguments: input });
  expect(await call("acme_jira_search", { text: "a\n\u2028🙂" })).toEqual(
    text("acme_jira.search a\n\u2028🙂"),
  );
  expect(await call("fail")).toEqual({ ...text("no such ticket"), isError: true });
  expect(await call("throw")).toEqual({ ...text("refused by policy"), isError: true });
  expect(await call("unlisted")).toMatchObject({ isError: true });
  expect(called).toEqual(["acme_jira.search", "fail", "throw"]);
});

test("passes 5 MB, and fails only the call that is too large", async () => {
  const agent = await connectAgent((await openChannel()).channel);
  const large = (bytes: number) => agent.callTool({ name: "large", arguments: { bytes } });
  const tooLarge = { isError: true, content: [{ text: expect.stringContaining("over 9437184 bytes") }] };
  expect(await large(12e6)).toMatchObject(tooLarge);
  expect(await agent.callTool({ name: "fail", arguments: { text: "x".repeat(9.5e6) } })).toMatchObject(
    tooLarge,
  );
  expect(await large(5e6)).toEqual(text("é\n".repeat(5e6 / 4)));
});

test("a cancel aborts that call alone, and the end of a turn or of the job aborts the rest", async () => {
  const { channel, waiting } = await openChannel();
  const agent = await connectAgent(channel);
  const controller = new AbortController();
  const cancelled = agent.callTool({ name: "wait" }, undefined, { signal: controller.signal });
  const [answered, abandoned] = [agent.callTool({ name: "wait" }), agent.callTool({ name: "wait" })];
  await eventually(() => expect(waiting).toHaveLength(3));

  controller.abort();
  await expect(cancelled).rejects.toThrow(/abort/i);
  await eventually(() => expect(waiting.map(({ signal }) => signal.aborted)).toEqual([true, false, false]));
  waiting[1]!.release(text("approved"));
  expect(await answered).toEqual(text("approved"));

  channel.abortCalls();
  expect(waiting.map(({ signal }) => signal.aborted)).toEqual([true, false, true]);
  expect(await abandoned).toMatchObject({ isError: true });

  const last = agent.callTool({ name: "wait" });
  await eventually(() => expect(waiting).toHaveLength(4));
  await channel.close();
  expect(waiting[3]!.signal.aborted).toBe(true);
  expect(await last).toMatchObject({ isError: true });
});

test("answers server/discover with -32601, and exits when stdin closes with a call open", async () => {
  const { channel, waiting } = await openChannel();
  const { child, send, exited } = startServer(channel);
  const output = readText(child.stdout);
  child.stdin.write("not json\n");
  send(0, "server/discover");
  send(1, "tools/call", { name: "wait", _meta: { progressToken: 1 } });
  await eventually(() => expect(waiting).toHaveLength(1));
  child.stdin.end();
  expect(await exited).toEqual([0, null]);
  expect(JSON.parse((await output).split("\n")[0]!)).toMatchObject({ id: 0, error: { code: -32601 } });
  await eventually(() => expect(waiting[0]!.signal.aborted).toBe(true));
});

test("a killed server's call is aborted, and a new server can connect", async () => {
  const { channel, waiting } = await openChannel();
  const { child, send } = startServer(channel);
  send(1, "tools/call", { name: "wait" });
  await eventually(() => expect(waiting).toHaveLength(1));
  child.kill("SIGKILL");
  await eventually(() => expect(waiting[0]!.signal.aborted).toBe(true));
  expect((await (await connectAgent(channel)).listTools()).tools).toHaveLength(5);
});

test("the token of another session is refused", async () => {
  const [mine, other] = [await openChannel(), await openChannel()];
  const { child, exited } = startServer({ socket: mine.channel.socket, token: other.channel.token });
  expect(await readText(child.stderr)).toContain("it refused the token");
  expect(await exited).toEqual([1, null]);
});

test("progress keeps a call alive for an hour under a 60 s time-out", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const hour = 3_600_000;
  const server = createServer({
    tools: [],
    call: () => new Promise((resolve) => setTimeout(resolve, hour, text("approved"))),
  });
  const agent = new Client({ name: "agent", version: "1" });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  await agent.connect(near);

  const result = agent.callTool({ name: "wait" }, undefined, {
    timeout: 60_000,
    resetTimeoutOnProgress: true,
    onprogress: () => {},
  });
  await vi.advanceTimersByTimeAsync(hour + 1);
  expect(await result).toEqual(text("approved"));
  expect(vi.getTimerCount()).toBe(0);
});

test("a client of a later revision is refused its probe, and can fall back to the handshake", async () => {
  const { child, send } = startServer((await openChannel()).channel);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const answer = async () => JSON.parse((await lines.next()).value);
  send(0, "server/discover");
  expect(await answer()).toMatchObject({ id: 0, error: { code: -32601 } });
  send(1, "initialize", {
    protocolVersion: "2026-07-28",
    capabilities: {},
    clientInfo: { name: "agent", version: "1" },
  });
  expect(await answer()).toMatchObject({ id: 1, result: { protocolVersion: "2025-11-25" } });
});
