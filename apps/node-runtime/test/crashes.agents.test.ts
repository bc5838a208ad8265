import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { script, step } from "@oz0/fake-acp";
import { openStore } from "@oz0/job-store";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { watchJob } from "./support/detached.ts";
import { serve } from "./support/node.ts";
import { processesMarked } from "./support/processes.ts";
import { call, notes, withTools } from "./support/tools.ts";
import { createWorld, eventually, Oz0, program } from "./support/world.ts";

// `OZ0_TEST_KILLS=200` is the full run.
const KILLS = Number(process.env.OZ0_TEST_KILLS ?? 25);
const SEED = Number(process.env.OZ0_TEST_SEED ?? 1);
const AT_ONCE = 2;
const reply = { text: "Hi.", usage: { inputTokens: 1000, outputTokens: 100 }, delayMs: 20 };
const REPLY_USD = 0.00225;

test(
  `no charge, decision or answer is lost or doubled by ${KILLS} kills at random points`,
  { timeout: KILLS * 30_000 },
  async () => {
    const agent = { harness: { requires_approval: ["execute"] }, tools: ["team.note"] };
    const world = await createWorld(withTools({ agent, model: () => reply }));
    await world.json("plugin", "add", world.plugin);
    const store = await openStore(world.state);
    onTestFinished(() => store.close());
    const jobs: (ReturnType<typeof watchJob> & { cwd: string })[] = [];
    const answered: string[] = [];
    const unfinished = async () =>
      (await store.jobs("default").list({ limit: 9999 })).filter(({ status }) => /ing|queued/.test(status));
    const approveAll = async () => {
      for (const { id } of await store.approvals("default").pending()) {
        if (await store.approvals("default").answer(id, { allowed: true, who: "test" })) answered.push(id);
      }
    };

    // Each kill comes a seeded time after a seeded number of new events, so that it hits work on any machine.
    const points = fc.sample(
      fc.record({ events: fc.nat(24), ms: fc.nat(60), answersWhileDown: fc.boolean() }),
      { seed: SEED, numRuns: KILLS, unbiased: true },
    );
    const eventCount = async () =>
      (await Promise.all(jobs.map((job) => job.get()))).reduce((sum, job) => sum + job.last_seq, 0);
    for (const point of points) {
      while ((await unfinished()).length < AT_ONCE) {
        const cwd = join(world.root, `work-${jobs.length}`);
        mkdirSync(cwd);
        const prompt = script(
          step.model(),
          step.shell("echo ran >> log"),
          call("team.note", { text: cwd }),
          step.model(),
          step.say("Done."),
        );
        jobs.push({
          ...watchJob(
            { store },
            (await world.oz0("run", "coder", prompt, "--cwd", cwd, "--detach", "--json")).job,
          ),
          cwd,
        });
      }
      const target = (await eventCount()) + point.events;
      const node = world.start("serve", "--port", "0");
      await eventually(async () => {
        await approveAll();
        if ((await unfinished()).length > 0) expect(await eventCount(), node.stderr).toBeGreaterThan(target);
      });
      await sleep(point.ms);
      await node.kill("SIGKILL");
      if (point.answersWhileDown) await approveAll();
    }
    await serve(world);
    await eventually(async () => {
      await approveAll();
      expect(await unfinished()).toEqual([]);
    });

    const logged: string[] = [];
    for (const job of jobs) {
      const events = await job.events();
      const all = <Type extends string>(type: Type) =>
        events.filter((event): event is Extract<typeof event, { type: Type }> => event.type === type);
      const allowed = (tool: string) =>
        all("decision").filter((decision) => decision.tool === tool && decision.allowed).length;
      const trace = JSON.stringify(events);
      expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
      expect(all("job.finished"), trace).toMatchObject([{ status: "succeeded" }]);
      logged.push(...all("approval.answered").map(({ approval }) => approval));

      const runs = readFileSync(join(job.cwd, "log"), "utf8").split("\n").length - 1;
      const approvals = all("approval.requested").filter(
        (request) => request.kind === "call" && request.command !== undefined,
      );
      expect(runs, trace).toBeLessThanOrEqual(allowed("puppet.execute"));
      expect(allowed("puppet.execute"), trace).toBeLessThanOrEqual(approvals.length);
      expect(
        notes(world).filter((note) => note.includes(`${job.cwd}"`) || note === job.cwd).length,
        trace,
      ).toBeLessThanOrEqual(allowed("team.note"));
      expect(processesMarked(job.id)).toEqual([]);
    }
    expect(logged.sort()).toEqual(answered.sort());

    // A call is reserved before it is sent, so a kill in between charges an estimate for one that the model never saw.
    const { calls, estimated_calls } = await store.spend("default").total();
    expect(calls).toBeGreaterThanOrEqual(world.model.requests.length);
    expect(calls - estimated_calls).toBeLessThanOrEqual(world.model.requests.length);
    expect(estimated_calls).toBeLessThanOrEqual(KILLS * AT_ONCE);
    const exact = (await Promise.all(jobs.map((job) => store.spend("default").ofJob(job.id)))).filter(
      (cost) => cost.estimated_calls === 0,
    );
    for (const cost of exact) expect(cost.cost_usd).toBeCloseTo(cost.calls * REPLY_USD, 9);
  },
);

test("on a full disk no call is let through unrecorded, and the job goes on once there is room", async () => {
  const world = await createWorld();
  const disk = join(world.root, "disk");
  mkdirSync(disk);
  const onSmallDisk = 'mount -t tmpfs -o size=16m tmpfs "$OZ0_HOME" && exec "$@"';
  const args = [
    "-rm",
    "sh",
    "-c",
    onSmallDisk,
    "sh",
    process.execPath,
    program,
    "serve",
    "--port",
    "0",
    "--json",
  ];
  const node = new Oz0(spawn("unshare", args, { cwd: world.workdir, env: { ...world.env, OZ0_HOME: disk } }));
  onTestFinished(async () => {
    await node.kill("SIGKILL");
  });
  const link = await eventually(() => JSON.parse(node.stdout));
  Object.assign(world.env, { OZ0_URL: link.url, OZ0_TOKEN: link.console.split("#token=")[1] });
  await world.setProvider("openai-chat");

  const prompt = script(
    step.say("On."),
    step.waitForFile(join(world.workdir, "go")),
    step.shell("touch made"),
    step.say("Done."),
  );
  const { job } = await world.run(prompt, "--detach");
  await eventually(async () => expect((await world.oz0("job", "trace", job, "--json")).text).toBe("On."));
  const filler = join("/proc", String(node.child.pid), "root", disk, "filler");
  expect(() => writeFileSync(filler, Buffer.alloc(32 << 20))).toThrow(/ENOSPC/);
  world.write({ go: "" });
  await eventually(() => expect(node.stderr).toContain("full"));
  expect([existsSync(join(world.workdir, "made")), processesMarked(job)]).toEqual([false, []]);

  rmSync(filler);
  await eventually(async () =>
    expect(await world.json("job", "show", job)).toMatchObject({ status: "succeeded", output: "Done." }),
  );
  expect(world.has("made")).toBe(true);
});
