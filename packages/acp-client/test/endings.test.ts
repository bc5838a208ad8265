import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { step } from "@oz0/fake-acp";
import { expect, test, vi } from "vitest";
import type { PermissionRequest } from "../src/index.ts";
import { isRunning, open, puppet, scratchFile, until } from "./puppet.ts";

const patient = { cancelGraceMs: 30_000, closeGraceMs: 30_000 };

test("cancelling a turn answers its requests, and the session goes on", async () => {
  const asked: PermissionRequest[] = [];
  const writeTextFile = vi.fn();
  const { play, session, echoes } = await open({
    ...patient,
    writeTextFile,
    onPermission: (request) => new Promise(() => asked.push(request)),
  });
  const late = [
    step.ask({ toolCallId: "late" }),
    step.echo("answer"),
    step.request("fs/write_text_file", { path: "/a", content: "" }),
  ];
  const turn = play(
    step.ask({ toolCallId: "t" }, { cancelled: [step.echo("answer"), late, step.echo("answer")] }),
  );
  await until(() => expect(asked).toHaveLength(1));
  expect(await session.cancelTurn()).toBe(true);
  expect(await turn).toMatchObject({
    stopReason: "cancelled",
    unfinished: [{ toolCallId: "t" }, { toolCallId: "late" }],
  });
  const cancelled = { result: { outcome: { outcome: "cancelled" } } };
  expect(echoes()).toMatchObject([cancelled, cancelled, { error: { code: -32800 } }]);
  expect(asked.map(({ signal }) => signal.aborted)).toEqual([true, true]);
  expect(writeTextFile).not.toHaveBeenCalled();
  expect(await play(step.say("again"))).toMatchObject({ stopReason: "end_turn" });
});

test.for([
  ["says end_turn", step.reply({ stopReason: "end_turn" })],
  ["fails", step.fail(-32603, "Aborted")],
  ["exits", step.exit(1)],
] as const)("a cancelled turn is cancelled even if the agent %s", async ([, reaction]) => {
  const controller = new AbortController();
  const { play, session } = await open({
    ...patient,
    closeGraceMs: 20,
    signal: controller.signal,
    onEvent: () => controller.abort(),
  });
  const turn = play(step.ignoreCancel(), step.say("go"), step.request("_ping"), reaction);
  expect(await turn).toMatchObject({ stopReason: "cancelled" });
  await session.ended;
});

test.for(["success", "failure", "cancel", "kill"])("no process remains after %s", async (ending) => {
  const [child, orphan, bare] = [scratchFile(), scratchFile(), scratchFile()];
  const { play, session, text } = await open({ cancelGraceMs: 20, closeGraceMs: 20 });
  await play(step.grandchild(child), step.grandchild(orphan, { orphan: true }));
  // Once its parent has crashed, nothing ties a detached process with an empty environment to the agent.
  await play(step.grandchild(bare, { cleanEnv: ending !== "failure" }));
  expect([child, orphan, bare].map(isRunning)).toEqual([true, true, true]);

  if (ending === "success") await session.close();
  else if (ending === "failure")
    await expect(play(step.exit(1))).rejects.toMatchObject({ code: "HarnessExited" });
  else {
    const turn = play(step.ignoreCancel(), step.say("stuck"), step.hang());
    await until(() => expect(text()).toBe("stuck"));
    await (ending === "cancel" ? session.cancel() : session.kill());
    expect(await turn).toMatchObject({ stopReason: "cancelled" });
  }
  expect([child, orphan, bare].map(isRunning)).toEqual([false, false, false]);
});

test("drives and ends a stubborn agent whose launcher exited first", async () => {
  const pidFile = scratchFile();
  const { command, args, env } = puppet({ start: [step.ignoreCancel()] });
  const launcher = 'exec 3<&0; "$@" <&3 & echo $! > "$0"';
  const agent = { command: "sh", args: ["-c", launcher, pidFile, command, ...args], env };
  const { play, session, text } = await open({ agent, closeGraceMs: 20 });
  await play(step.say("here"));
  expect([text(), isRunning(pidFile)]).toEqual(["here", true]);
  await session.close();
  expect(isRunning(pidFile)).toBe(false);
});

test("closing lets the agent save, and leaves another session alone", async () => {
  const saved = scratchFile();
  const [first, second] = await Promise.all([
    open(patient, { close: [step.sleep(50), step.write(saved, "")] }),
    open(),
  ]);
  await first.session.close();
  expect(existsSync(saved)).toBe(true);
  expect(await first.session.ended).toBeUndefined();
  await expect(first.play()).rejects.toThrow("closed");
  expect(await second.play(step.say("alive"))).toMatchObject({ stopReason: "end_turn" });
});

test("a crash is reported after the agent's last events", async () => {
  let handled = 0;
  const { play } = await open({
    onEvent: () =>
      setTimeout(handled === 0 ? 700 : 0).then(() => {
        handled++;
      }),
  });
  const turn = play(step.repeat(20, step.say("{i}")), step.raw("panic", { to: "stderr" }), step.exit(101));
  await expect(turn).rejects.toMatchObject({
    code: "HarnessExited",
    step: "session/prompt",
    stderr: "panic",
  });
  expect(handled).toBe(20);
});

test("an agent that closes its output has failed", async () => {
  await expect(open({ agent: { command: "sh", args: ["-c", "exec sleep 300 >&-"] } })).rejects.toThrow(
    "closed its output",
  );
});

test("a handler can kill the session, and is not called again", async () => {
  const onEvent = vi.fn((): Promise<void> => session.kill());
  const { play, session } = await open({ onEvent });
  expect(await play(step.repeat(100, step.say("x")))).toMatchObject({ stopReason: "cancelled" });
  expect(onEvent).toHaveBeenCalledOnce();
});

test("takes a process that the caller started, and kills it once", async () => {
  const { command, args, env } = puppet();
  const child = spawn(command, args, { env });
  const kill = vi.fn(() => child.kill());
  const exited = once(child, "exit").then(([code, signal]) => ({
    code: code as number,
    signal: signal as null,
  }));
  const { play, session, text } = await open({
    agent: { stdin: child.stdin, stdout: child.stdout, stderr: child.stderr, exited, kill },
  });
  await play(step.say("hi"));
  await Promise.all([session.close(), session.cancel()]);
  expect(text()).toBe("hi");
  expect(kill).toHaveBeenCalledOnce();
});
