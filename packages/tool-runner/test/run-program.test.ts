import { existsSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { type RunOptions, runProgram } from "../src/index.ts";
import { env, expectEnded, readPids, scratchFile } from "./support.ts";

const shell = (script: string, options: Partial<RunOptions> = {}) =>
  runProgram({ command: ["sh", "-c", script], env, input: {}, ...options });
const node = (script: string, ...args: string[]) => [process.execPath, "-e", script, ...args];

test("gives the input as JSON, and only the given environment", async () => {
  const input = { text: "é🙂".repeat(200_000) };
  expect(JSON.parse(await shell("cat", { input }))).toEqual(input);
  expect(await runProgram({ command: ["/usr/bin/env"], env: { ONLY: "this" }, input })).toBe("ONLY=this\n");
});

test("drains stderr, and keeps its tail for the error", async () => {
  const noisy = "yes noise | head -c 262144 >&2";
  expect(await shell(`${noisy}; echo reply`)).toBe("reply\n");
  await expect(shell(`${noisy}; echo the cause >&2; exit 3`)).rejects.toMatchObject({
    code: "Failed",
    message: expect.stringMatching(/^sh exited with code 3\.\n[^]{1,4100}the cause$/),
  });
});

test("bounds time and output", async () => {
  await expect(shell("trap '' TERM; sleep 600", { timeoutMs: 50 })).rejects.toMatchObject({
    code: "Timeout",
  });
  await expect(shell("yes")).rejects.toMatchObject({ code: "TooLarge" });
  expect(await shell("sleep 0.05; printf 12345", { maxOutputBytes: 5, timeoutMs: 2 ** 40 })).toBe("12345");
});

test("kills a child that outlives the program", async () => {
  await expectEnded([(await shell("sleep 600 & echo $!")).trim()]);
});

test("a cancel kills children that left the process group too", async () => {
  const file = scratchFile();
  const script = `const { pid } = child_process.spawn("sleep", ["600"], { detached: true });
    fs.writeFileSync(process.argv[1], process.pid + " " + pid + "\\n")`;
  const controller = new AbortController();
  const running = runProgram({ command: node(script, file), env, input: {}, signal: controller.signal });
  const pids = await readPids(file);
  controller.abort();
  await expect(running).rejects.toMatchObject({ code: "Cancelled" });
  await expectEnded(pids);
});

test("does not wait for a daemon that holds its output open", async () => {
  const script = `const child = child_process.spawn("sleep", ["600"], { detached: true, stdio: "inherit" });
    child.unref(); console.log(child.pid)`;
  const pid = Number(await runProgram({ command: node(script), env, input: {} }));
  onTestFinished(() => void process.kill(pid));
  expect(pid).toBeGreaterThan(1);
});

test("a program that was cancelled beforehand never starts", async () => {
  const file = scratchFile();
  await expect(shell(`touch ${file}`, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: "Cancelled",
  });
  expect(existsSync(file)).toBe(false);
});

test("says why a program could not start", async () => {
  const file = scratchFile();
  await expect(shell("", { command: [file] })).rejects.toThrow("was not found");
  await expect(shell("", { cwd: file })).rejects.toThrow("does not exist");
  writeFileSync(file, "");
  await expect(shell("", { command: [file] })).rejects.toThrow("chmod +x");
  await expect(shell("", { env: { KEY: "hidden\0" } })).rejects.toThrow(/holds a NUL character\.$/);
});
