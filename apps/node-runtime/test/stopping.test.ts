import { join } from "node:path";
import { puppetEnv, script, step } from "@oz0/fake-acp";
import { describe, expect, test } from "vitest";
import { processesMarked } from "./support/processes.ts";
import { createWorld, eventually } from "./support/world.ts";

const asksForCommands = { harness: { requires_approval: ["execute"] } };

describe.each([[[]], [["--no-sandbox"]]])("with %j", (flags) => {
  test("Ctrl-C answers the open request, ends every process and exits 130", async () => {
    const world = await createWorld({ agent: asksForCommands });
    const ask = step.ask(
      { toolCallId: "c", kind: "execute", rawInput: { command: "ls" } },
      { cancelled: [step.say("Told.")] },
    );
    const run = world.startRun(
      script(step.grandchild(join(world.workdir, "pid"), { orphan: true }), ask),
      ...flags,
    );
    const { job } = await run.waitFor("approval.requested");
    expect(processesMarked(job).length).toBeGreaterThan(1);

    await run.kill("SIGINT");
    expect([run.code, run.finished.status, run.text]).toEqual([130, "cancelled", "Told."]);
    expect(run.all("tool.result")).toMatchObject([{ status: "cancelled" }]);
    expect(processesMarked(job)).toEqual([]);
    expect(await world.json("approvals", "list")).toEqual([]);
  });

  test("a crash names the step and the agent's last words", async () => {
    const world = await createWorld();
    const run = await world.run(
      script(step.say("So far."), step.raw("out of cheese\n", { to: "stderr" }), step.exit(7)),
      ...flags,
    );
    expect(run.finished.error).toMatchObject({
      code: "HarnessExited",
      message: expect.stringMatching(/7[^]*session\/prompt[^]*out of cheese/),
    });
    expect([run.code, run.text, run.stderr]).toEqual([1, "So far.", ""]);
  });
});

test("job cancel ends an agent that ignores it, from another process", async () => {
  const world = await createWorld();
  const run = world.startRun(script(step.ignoreCancel(), step.say("On."), step.sleep(600_000)));
  const { job } = await run.waitFor("text");
  const watch = world.start("job", "watch", job, "--json");
  const asked = performance.now();
  expect(await world.json("job", "cancel", job)).toEqual({ id: job, status: "cancelled" });
  // The agent is owed five seconds, however fast the machine is.
  expect(performance.now() - asked).toBeGreaterThan(5000);
  expect([(await run.finish()).code, (await watch.finish()).code]).toEqual([130, 130]);
  expect(processesMarked(job)).toEqual([]);
  expect(watch.stdout).toBe(run.stdout);
});

test("a job whose process was killed keeps its trace, and can be continued or cancelled", async () => {
  const world = await createWorld({ agent: asksForCommands });
  const killed = async () => {
    const run = world.startRun(script(step.shell("touch made")));
    await run.waitFor("job.waiting");
    await run.kill("SIGKILL");
    await eventually(() => expect(processesMarked(run.job)).toEqual([]));
    return run;
  };

  const first = await killed();
  const watch = await world.oz0("job", "watch", first.job, "--json");
  expect([watch.code, watch.stdout, watch.stderr]).toEqual([
    1,
    first.stdout,
    expect.stringContaining("No process is running"),
  ]);
  expect(await world.json("job", "cancel", first.job)).toMatchObject({ status: "cancelled" });

  const second = await killed();
  expect((await world.oz0("job", "send", second.job, "Go on", "--json")).finished).toMatchObject({
    output: "Go on",
  });
  expect(await world.json("approvals", "list")).toEqual([]);
});

test("max_steps lets that many calls run and no more", async () => {
  const world = await createWorld({ agent: { limits: { max_steps: 2 } } });
  const run = await world.run(script(step.repeat(5, step.shell("touch {i}"))));
  expect(run.finished.error?.code).toBe("StepLimit");
  expect(["0", "1", "2", "3", "4"].filter(world.has)).toHaveLength(2);
});

test("timeout counts work but not the wait for a person", async () => {
  const world = await createWorld({ agent: { ...asksForCommands, limits: { timeout: "2s" } } });
  const run = world.startRun(script(step.shell("touch made"), step.hang()));
  const { approval } = await run.waitFor("approval.requested");
  await new Promise((resolve) => setTimeout(resolve, 2200));
  await world.json("approvals", "approve", approval);
  expect((await run.finish()).finished.error?.code).toBe("Timeout");
  expect(world.has("made")).toBe(true);
});

test("an agent that never answers fails at its deadline, with the step reached", async () => {
  const world = await createWorld({
    agent: { limits: { timeout: "1s" } },
    env: puppetEnv({ initialize: [step.sleep(600_000)] }),
  });
  const run = await world.run("Hi");
  expect(run.finished.error).toMatchObject({
    code: "HarnessStalled",
    message: expect.stringMatching(/initialize.*puppet\.mjs/),
  });
  expect(processesMarked(run.job)).toEqual([]);
});

test("junk is not the agent's text, and an endless line ends the job cleanly", async () => {
  const world = await createWorld({ env: puppetEnv({ start: [step.raw("[boot] ready\n\n")] }) });
  const run = await world.run(
    script(step.raw("not json\n"), step.say("Fine."), step.raw("x".repeat(4096), { times: 100_000 })),
  );
  expect([run.text, run.finished.error?.code, run.stderr]).toEqual(["Fine.", "HarnessProtocol", ""]);
  expect(processesMarked(run.job)).toEqual([]);
});

test("a flood of updates arrives whole and in order", async () => {
  const world = await createWorld();
  const run = await world.run(script(step.repeat(30_000, step.say("{i},"))));
  expect(run.text).toBe(Array.from({ length: 30_000 }, (_, index) => `${index},`).join(""));
});

test("a job whose reader has gone is cancelled", async () => {
  const world = await createWorld();
  const run = world.startRun(script(step.repeat(1000, step.say("."), step.sleep(50))));
  const { job } = await run.waitFor("text");
  run.child.stdout.destroy();
  await run.finish();
  expect(await world.json("job", "show", job)).toMatchObject({ status: "cancelled" });
});

test("without a sandbox, kill -9 leaves neither the agent, nor its orphans, nor a hook's program", async () => {
  const hook = {
    name: "slow",
    tools: ["*.execute"],
    command: ["sh", "-c", 'read -r call; touch "$0/asked"; sleep 600', "${workdir}"],
  };
  const world = await createWorld({ hooks: [hook] });
  const orphan = step.grandchild(join(world.workdir, "pid"), { orphan: true });
  const run = world.startRun(script(step.ignoreCancel(), orphan, step.shell("ls")), "--no-sandbox");
  await eventually(() => expect(world.has("asked")).toBe(true));
  await run.kill("SIGKILL");
  await eventually(() => expect(processesMarked(world.root)).toEqual([]));
});
