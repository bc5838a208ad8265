import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import type { CreateTerminalRequest, Sandbox } from "../src/index.ts";
import { createOutputTail } from "../src/services/output-tail.ts";
import { commandLinesWith, createWorld, describeSandbox, inside } from "./world.ts";

const soon = { timeout: 30_000, interval: 20 };

async function run({ terminals }: Sandbox, request: CreateTerminalRequest) {
  const id = await terminals.createTerminal(request);
  const { exitCode } = await terminals.waitForTerminalExit(id);
  const { output, truncated } = await terminals.terminalOutput(id);
  await terminals.releaseTerminal(id);
  return { output, truncated, exitCode };
}

describeSandbox("terminals", () => {
  test("run a whole line under a shell, and words as they are", async () => {
    const sandbox = await createWorld().open();
    expect(await run(sandbox, { command: "echo a && echo b > /dev/stderr; echo c; exit 3" })).toMatchObject({
      output: "a\nb\nc\n",
      exitCode: 3,
    });
    expect(await run(sandbox, { command: "echo", args: ["$HOME", "a && b"] })).toMatchObject({
      output: "$HOME a && b\n",
    });
  });

  test("report a signal that ended the command as a shell does", async () => {
    expect(await run(await createWorld().open(), { command: "kill -TERM $$" })).toMatchObject({
      exitCode: 143,
    });
  });

  test("fail only the call whose program or request is bad", async () => {
    const world = createWorld({ "sub/a": "" });
    world.host("ln -s /tmp link");
    const sandbox = await world.open();
    for (const command of ["no-such-program", "--version"]) {
      expect(await run(sandbox, { command, args: ["x"] })).toMatchObject({
        output: expect.stringContaining("No such file"),
        exitCode: 1,
      });
    }
    const bad = [
      { cwd: "/tmp" },
      { cwd: "link" },
      { cwd: "missing" },
      { command: "a\0b" },
      { command: "x".repeat(3_000_000) },
      { env: [{ name: "A=B", value: "" }] },
      { env: [{ name: "A", value: "\0--bind" }] },
    ];
    for (const request of bad)
      await expect(run(sandbox, { command: "true", ...request })).rejects.toMatchObject({ code: "refused" });
    expect((await run(sandbox, { command: "pwd", cwd: `${world.workdir}/sub` })).output).toBe(
      `${world.workdir}/sub\n`,
    );
  });

  test("get their variables, but never the runtime's or the loader's, nor sight of the agent", async () => {
    const sandbox = await createWorld().open();
    const agent = sandbox.spawn(["cat"], { MODEL_KEY: "session-key" });
    agent.stdin.write("up");
    await new Promise((resolve) => agent.stdout.once("data", resolve));
    const env = ["MINE", "OZ0_HOME", "LD_PRELOAD", "DYLD_X"].map((name) => ({ name, value: "given" }));
    const { output } = await run(sandbox, {
      command: "env | grep given; grep -l session-ke[y] /proc/*/environ",
      env,
    });
    expect(output).toBe("MINE=given\n");
  });

  test("keep a character that arrives in two writes whole, and the end of long output", async () => {
    const sandbox = await createWorld().open();
    const { terminals } = sandbox;
    const id = await terminals.createTerminal({
      command: String.raw`printf '日\xe6\x9c'; until [ -e go ]; do sleep 0.01; done; printf '\xac語'`,
    });
    await vi.waitFor(
      async () => expect(await terminals.terminalOutput(id)).toEqual({ output: "日", truncated: false }),
      soon,
    );
    await sandbox.files.writeTextFile({ path: "go", content: "" });
    await terminals.waitForTerminalExit(id);
    expect(await terminals.terminalOutput(id)).toEqual({
      output: "日本語",
      truncated: false,
      exitStatus: { exitCode: 0, signal: null },
    });
    expect(await run(sandbox, { command: "printf 日本語", outputByteLimit: 7 })).toMatchObject({
      output: "本語",
      truncated: true,
    });
    const flood = await run(sandbox, { command: "yes | head -c 20000000; echo end", outputByteLimit: 1e12 });
    expect([flood.output.length, flood.output.slice(-6), flood.truncated]).toEqual([
      1024 * 1024,
      "y\nend\n",
      true,
    ]);
  });

  test("stay readable after a kill, and are gone after a release", async () => {
    const { terminals } = await createWorld().open();
    const MARK = randomUUID();
    const request = {
      command: `setsid bash -c "echo up; sleep 600; : $MARK" & wait`,
      env: [{ name: "MARK", value: MARK }],
    };
    const [killed, released] = await Promise.all([
      terminals.createTerminal(request),
      terminals.createTerminal(request),
    ]);
    await vi.waitFor(async () => expect((await terminals.terminalOutput(killed)).output).toBe("up\n"), soon);
    await Promise.all([terminals.killTerminal(killed), terminals.releaseTerminal(released)]);
    expect(await terminals.terminalOutput(killed)).toMatchObject({
      output: "up\n",
      exitStatus: { exitCode: null, signal: "SIGKILL" },
    });
    await expect(terminals.terminalOutput(released)).rejects.toMatchObject({ code: "not-found" });
    await vi.waitFor(() => expect(commandLinesWith(MARK)).toEqual([]), soon);
  });

  test("can call a server that an earlier one left running, until the job ends", async () => {
    const world = createWorld({
      "server.js": `require("net").createServer((s) => { console.log("hit"); s.end("pong") }).listen(3000)`,
    });
    const [sandbox, other] = await Promise.all([world.open(), createWorld().open()]);
    const marker = randomUUID();
    await run(sandbox, { command: `node server.js ${marker} &` });
    const call = "cat </dev/tcp/localhost/3000";
    await vi.waitFor(async () => expect((await run(sandbox, { command: call })).output).toBe("pong"), soon);
    expect(await inside(sandbox, call)).toBe("pong");
    await expect(inside(other, call)).rejects.toThrow(/refused/);
    await sandbox.close();
    expect(commandLinesWith(marker)).toEqual([]);
    await expect(run(sandbox, { command: "true" })).rejects.toMatchObject({ code: "refused" });
  });
});

test("kept output is the longest ending of whole characters within the limit", () => {
  const property = fc.property(
    fc.string({ unit: "binary", maxLength: 40 }),
    fc.integer({ min: 1, max: 9 }),
    fc.nat(60),
    (text, size, limit) => {
      const tail = createOutputTail(limit);
      const bytes = Buffer.from(text);
      for (let offset = 0; offset < bytes.length; offset += size)
        tail.add(bytes.subarray(offset, offset + size));
      const characters = Array.from(text);
      while (Buffer.byteLength(characters.join("")) > limit) characters.shift();
      expect(tail.read(true)).toEqual({ output: characters.join(""), truncated: bytes.length > limit });
    },
  );
  fc.assert(property, { numRuns: 500 });
});
