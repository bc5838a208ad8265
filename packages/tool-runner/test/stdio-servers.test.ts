import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import type { Bounds } from "../src/index.ts";
import { createStdioTransport } from "../src/mcp/stdio-transport.ts";
import { startProcess } from "../src/start-process.ts";
import {
  env,
  eventually,
  expectEnded,
  failure,
  openRunner,
  readPids,
  scratchFile,
  textOf,
} from "./support.ts";

function openAwkward(mode = "", bounds: Bounds = {}) {
  const log = scratchFile();
  const command = [
    process.execPath,
    fileURLToPath(new URL("fixtures/awkward-server.mjs", import.meta.url)),
    log,
    mode,
  ];
  const runner = openRunner({
    servers: [
      { name: "tracker", command, env, secrets: { KEY: "tracker-key" }, readOnly: ["large"], ...bounds },
    ],
    tools: [{ name: "a.b", inputSchema: {}, command: ["true"], env }],
  });
  const logged = (method: string) => eventually(() => expect(readFileSync(log, "utf8")).toContain(method));
  return { runner, log, logged };
}

test("works with the reference server, which sees only its own environment", async () => {
  const program = createRequire(import.meta.url).resolve(
    "@modelcontextprotocol/server-everything/dist/index.js",
  );
  const runner = openRunner({
    servers: [
      {
        name: "all",
        command: [process.execPath, program, "stdio"],
        env: { PLAIN: "yes" },
        secrets: { KEY: "own-key" },
      },
    ],
  });
  expect((await runner.list()).map(({ name }) => name)).toContain("all.get-sum");
  expect(textOf(await runner.call("all.get-sum", { a: 2, b: 3 }))).toContain("5");
  expect(await runner.call("all.get-sum", { a: "2", b: 3 })).toEqual(failure("input/a must be number"));
  expect(JSON.parse(textOf(await runner.call("all.get-env", {})))).toEqual({ PLAIN: "yes", KEY: "[secret]" });
  expect((await runner.call("all.get-tiny-image", {})).content).toContainEqual(
    expect.objectContaining({ type: "image" }),
  );
});

test("starts when needed, lists every page once, and passes results on", async () => {
  const { runner, log } = openAwkward();
  await runner.list(["a.b"]);
  expect(existsSync(log)).toBe(false);

  const listed = await runner.list(["tracker.ticket", "tracker.large"]);
  expect(listed.map(({ readOnly }) => readOnly)).toEqual([false, true]);
  await expect(runner.list(["tracker.tiket"])).rejects.toThrow("Known tools: tracker.ticket, tracker.large,");
  expect(readFileSync(log, "utf8").match(/tools\/list/g)).toHaveLength(2);

  expect(await runner.call("tracker.ticket", {})).toEqual(failure("no such ticket"));
  expect(await runner.call("tracker.locked", {})).toEqual(failure("The tracker is locked"));
  expect(textOf(await runner.call("tracker.large", { bytes: 5e6 }))).toBe("é".repeat(2.5e6));
  expect(await runner.call("tracker.structured", {})).toEqual({
    content: [{ type: "text", text: '{"key":"[secret]"}' }],
    structuredContent: { key: "[secret]" },
  });
});

test.each(["stubborn", "polite"])("closing leaves no process of a %s server", async (mode) => {
  const { runner, log } = openAwkward(mode);
  await runner.list();
  await runner.close();
  await expectEnded(await readPids(log));
});

test("a server that outlives the end of its input gets SIGTERM first, so that it can clean up", async () => {
  const log = scratchFile();
  const script = `trap 'echo cleaned > "$0"; exit' TERM; echo $$ > "$0"; sleep 600 & wait`;
  const server = startProcess({ command: ["sh", "-c", script, log], env });
  await readPids(log);
  await server.stop({ exitMs: 0, terminateMs: 30_000 });
  expect(readFileSync(log, "utf8")).toBe("cleaned\n");
});

test("messages come back whole from a server that echoes them, wherever the pipe cuts their bytes", async () => {
  const received: unknown[] = [];
  const transport = createStdioTransport(
    { command: ["cat"], env },
    { maxMessageBytes: 2 ** 23, fail: () => {} },
  );
  transport.onmessage = (message) => received.push(message);
  onTestFinished(() => transport.close());
  const text = fc
    .tuple(fc.string({ unit: "grapheme" }), fc.nat(3000))
    .map(([unit, times]) => unit.repeat(times));
  const property = fc.asyncProperty(fc.array(text, { maxLength: 6 }), async (texts) => {
    const messages = texts.map((method) => ({ jsonrpc: "2.0" as const, method }));
    for (const message of messages) await transport.send(message);
    await eventually(() => expect(received).toHaveLength(messages.length));
    expect(received.splice(0)).toEqual(messages);
  });
  await fc.assert(property, { numRuns: 20 });
});

test("a server that never finishes starting can be cancelled and closed", async () => {
  const { runner, log, logged } = openAwkward("silent");
  const controller = new AbortController();
  const listing = runner.list(undefined, controller.signal);
  await logged("initialize");
  controller.abort();
  await expect(listing).rejects.toMatchObject({ code: "Cancelled" });
  await runner.close();
  await expectEnded(await readPids(log));
});

test("a cancel reaches the server", async () => {
  const { runner, logged } = openAwkward();
  const controller = new AbortController();
  const call = runner.call("tracker.hang", {}, controller.signal);
  await logged("tools/call");
  controller.abort();
  await expect(call).rejects.toMatchObject({ code: "Cancelled" });
  await logged("notifications/cancelled");
});

test("a time-out reaches the server", async () => {
  const { runner, logged } = openAwkward("", { timeoutMs: 50 });
  expect(await runner.call("tracker.hang", {})).toEqual(failure("tracker.hang did not finish within 0.05 s"));
  await logged("notifications/cancelled");
});

test("a crash or too large a result fails that call, and the next starts the server again", async () => {
  const { runner } = openAwkward("crash", { maxOutputBytes: 100_000 });
  expect(await runner.call("tracker.crash", {})).toEqual(failure("bad key [secret]"));
  expect(await runner.call("tracker.large", { bytes: 1e6 })).toEqual(failure("more than 100000 bytes"));
  expect(textOf(await runner.call("tracker.large", { bytes: 2 }))).toBe("é");
});

test("names a server that cannot start", async () => {
  const runner = openRunner({ servers: [{ name: "tracker", command: [scratchFile()], env }] });
  await expect(runner.list()).rejects.toMatchObject({
    code: "NotStarted",
    message: expect.stringMatching(/tracker.*not found/),
  });
});
