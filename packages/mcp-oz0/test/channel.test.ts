import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { connectToJob } from "../src/connect-to-job.ts";
import { offerNames } from "../src/index.ts";
import { maxMessageBytes, readLines } from "../src/wire.ts";
import { eventually, openChannel, text } from "./open-channel.ts";

const never = () => new AbortController().signal;
const request = '{"id":1,"name":"fail","input":{}}\n';

test.each<[string, (token: string) => string]>([
  ["a call before the token", () => request],
  ["an endless token", () => "x".repeat(100)],
  ["a line that is not JSON", (token) => `${token}\n{\n${request}`],
  ["a request with no id", (token) => `${token}\nnull\n${request}`],
  ["an endless line", (token) => `${token}\n${"x".repeat(maxMessageBytes + 1)}`],
])("%s ends that connection alone", async (_, bytes) => {
  const { channel, called } = await openChannel();
  const socket = connect(channel.socket).resume();
  socket.on("error", () => {}).write(bytes(channel.token));
  await new Promise((resolve) => socket.on("close", resolve));
  expect(called).toEqual([]);
  expect((await connectToJob(channel)).tools).toHaveLength(5);
});

test("refuses input that nests too deeply, and too many open calls", async () => {
  const { channel, waiting } = await openChannel();
  const job = await connectToJob(channel);
  const refusal = async (input: Record<string, unknown>) =>
    JSON.stringify(await job.call("wait", input, never()));
  expect(await refusal({ deep: JSON.parse("[".repeat(200) + "]".repeat(200)) })).toContain("100 levels");
  for (let count = 0; count < 64; count++) void job.call("wait", {}, never());
  await eventually(() => expect(waiting).toHaveLength(64));
  expect(await refusal({})).toContain("64 calls are open");
});

test("the socket is private, fits under a long temporary folder, and is removed", async () => {
  const long = mkdtempSync(join(tmpdir(), "é".repeat(50)));
  vi.stubEnv("TMPDIR", long);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(long, { recursive: true });
  });
  const { channel } = await openChannel();
  expect(statSync(channel.socket).isSocket()).toBe(true);
  expect(statSync(channel.folder).mode & 0o777).toBe(0o700);
  await channel.close();
  expect(existsSync(channel.folder)).toBe(false);
});

test("offered names are valid, unique and independent of order", () => {
  const name = fc.string({ unit: fc.constantFrom("a", ".", "_", "-", "é", "b".repeat(30)), maxLength: 4 });
  const property = fc.property(fc.uniqueArray(name, { maxLength: 30 }), (chosen) => {
    // Includes tools that are really named like another's offered name.
    const names = [...new Set([...chosen, ...offerNames(chosen).keys()])];
    const offered = offerNames(names);
    expect(new Set(offered.values())).toEqual(new Set(names));
    for (const key of offered.keys()) expect(`mcp__oz0__${key}`).toMatch(/^\w{11,63}$/);
    expect(offerNames(names.toReversed())).toEqual(offered);
  });
  fc.assert(property);
});

test("lines come out whole however the bytes are cut", () => {
  const line = fc.string({ unit: "grapheme" });
  const property = fc.property(fc.array(line), fc.integer({ min: 1, max: 20 }), (lines, size) => {
    const stream = new PassThrough();
    const read: string[] = [];
    readLines(
      stream,
      () => 1000,
      (each) => read.push(each),
    );
    const bytes = Buffer.from(lines.map((each) => `${each}\n`).join(""));
    for (let start = 0; start < bytes.length; start += size)
      stream.emit("data", bytes.subarray(start, start + size));
    expect(read).toEqual(lines);
  });
  fc.assert(property);
});

test("half a character in a result is replaced", async () => {
  const { channel } = await openChannel({ call: async () => text("\\ud83d \ud83d") });
  expect(await (await connectToJob(channel)).call("fail", {}, never())).toEqual(text("\\ud83d \ufffd"));
});

test("in any order of calls, cancels, results and ends of turn, each call gets its own outcome", async () => {
  const { channel, waiting } = await openChannel();
  const job = await connectToJob(channel);
  const step = fc.tuple(fc.constantFrom("call", "call", "cancel", "release", "end the turn"), fc.nat());
  const cancelled = { ...text("The call was cancelled."), isError: true };
  const property = fc.asyncProperty(fc.array(step), async (steps) => {
    waiting.length = 0;
    const calls: { agent: AbortController; result: Promise<unknown>; expected?: object }[] = [];
    for (const [action, pick] of [...steps, ["end the turn", 0] as const]) {
      const index = pick % calls.length;
      if (action === "call") {
        const agent = new AbortController();
        calls.push({ agent, result: job.call("wait", {}, agent.signal) });
      } else if (action === "end the turn") {
        channel.abortCalls();
        for (const call of calls) call.expected ??= cancelled;
      } else if (calls[index]) {
        const result = action === "cancel" ? cancelled : text(`result ${index}`);
        if (action === "cancel") calls[index].agent.abort();
        else waiting[index]!.release(result);
        calls[index].expected ??= result;
      }
      // A round trip, after which both ends have seen the step.
      await job.call("fail", {}, never());
    }
    expect(await Promise.all(calls.map(({ result }) => result))).toEqual(
      calls.map(({ expected }) => expected),
    );
    expect(waiting.map(({ signal }) => signal.aborted)).toEqual(
      calls.map(({ expected }) => expected === cancelled),
    );
  });
  await fc.assert(property);
});
