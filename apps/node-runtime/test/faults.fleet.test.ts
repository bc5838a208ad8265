import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { script, step } from "@oz0/fake-acp";
import { startPostgres } from "@oz0/local-postgres";
import { expect, onTestFinished } from "vitest";
import { atLast, createFleet, fleetTest, type TestFleet } from "./support/fleet.ts";
import { processesMarked } from "./support/processes.ts";
import type { Setup } from "./support/world.ts";

type Job = ReturnType<TestFleet["watch"]>;

const setup: Setup = { agent: { harness: { requires_approval: ["execute"] } }, model: () => "Hi." };
const shortLeases = { OZ0_LEASE_SECONDS: "12" };

// The lock lasts as long as the agent, so a second agent at the same time leaves a mark.
const alone = step.meanwhile(step.run("flock -n lock sleep 900 || test $? -ne 1 || touch twice"));
const pausing = script(alone, step.model(), step.say("On."), step.waitForFile("go"), step.model());
const asking = script(alone, step.model(), step.shell("echo ran >> log"), step.model());

const has = (job: Job, file: string) => existsSync(join(job.folder, file));
const letGo = (job: Job) => writeFileSync(join(job.folder, "go"), "");

async function expectToSucceedOnce(...jobs: Job[]): Promise<void> {
  for (const job of jobs) {
    expect(await job.ends()).toMatchObject({ status: "succeeded" });
    const types = (await job.events()).map(({ type }) => type);
    expect(types.filter((type) => type === "job.started" || type === "job.finished")).toEqual([
      "job.started",
      "job.finished",
    ]);
    expect([has(job, "lock"), has(job, "twice")]).toEqual([true, false]);
  }
}

async function expectOneApprovedCall(job: Job): Promise<void> {
  expect(readFileSync(join(job.folder, "log"), "utf8")).toBe("ran\n");
  const types = (await job.events()).map(({ type }) => type);
  expect(types.filter((type) => type.startsWith("approval."))).toEqual([
    "approval.requested",
    "approval.answered",
  ]);
}

fleetTest(
  "a node that is killed and restarted goes on with its jobs, and with an approval given meanwhile",
  async () => {
    let hangs = true;
    const model: Setup["model"] = ({ text }) =>
      hangs && text.includes("slow") ? { text: "Hi.", hang: "after-headers" } : "Hi.";
    const fleet = await createFleet({ ...setup, model }, shortLeases);
    const [a] = await fleet.startNodes();
    const slowCall = step.model({ messages: [{ role: "user", content: "slow" }] });
    const [calling, waiting] = await Promise.all([
      fleet.submit(script(alone, slowCall), "--label=a"),
      fleet.submit(asking, "--label=a"),
    ]);
    const approval = await waiting.asks();
    await atLast(() => expect([fleet.model.saw("slow"), has(calling, "lock")]).toEqual([true, true]));

    await a.process.kill("SIGKILL");
    hangs = false;
    await fleet.json("approvals", "approve", approval);
    await a.start();

    await expectToSucceedOnce(calling, waiting);
    await expectOneApprovedCall(waiting);
    expect([await calling.node(), await waiting.node()]).toEqual(["a", "a"]);
    expect((await fleet.json("node", "list"))[0]).toMatchObject({
      name: "a",
      up: true,
      labels: ["a"],
      sandbox: 1,
    });
    await fleet.expectLedgerToMatchModel();
  },
);

fleetTest(
  "a node that is lost for good fails the jobs that began there, and the others go elsewhere",
  async () => {
    const fleet = await createFleet(setup, { ...shortLeases, OZ0_NODE_LOST_SECONDS: "20" });
    const [a] = await fleet.startNodes({ a: ["--label=pool", "--concurrency=1"], b: ["--label=pool"] });
    await fleet.json("node", "drain", "b");
    const begun = await fleet.submit(pausing, "--label=pool");
    await begun.says("On.");
    const queued = await fleet.submit(pausing, "--label=pool");
    await atLast(async () =>
      expect((await fleet.json("node", "list"))[0]).toMatchObject({ busy: 2, slots: 1 }),
    );
    expect(await queued.get()).toMatchObject({ status: "queued" });

    await a.process.kill("SIGKILL");
    await fleet.json("node", "drain", "b", "--undo");
    letGo(queued);

    await expectToSucceedOnce(queued);
    expect(await queued.node()).toBe("b");
    expect((await begun.ends()).error).toEqual({
      code: "NodeLost",
      message: expect.stringContaining("The node a "),
    });
    expect(await fleet.oz0("job", "send", begun.id, "More.")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("which is down"),
    });
    await fleet.expectLedgerToMatchModel();
  },
);

fleetTest(
  "a node that was paused until its lease was gone stops its agent and writes nothing more",
  async () => {
    const fleet = await createFleet(setup, shortLeases);
    const [a] = await fleet.startNodes();
    const late = [
      step.say("Late."),
      step.write("tried", ""),
      step.parallel([step.model()], step.shell("touch late")),
    ];
    const [cancelled, kept] = await Promise.all([
      fleet.submit(
        script(step.ignoreCancel(), step.say("On."), step.waitForFile("go"), ...late, step.sleep(900_000)),
        "--label=a",
        "--on-approval=allow",
      ),
      fleet.submit(pausing, "--label=a"),
    ]);
    await Promise.all([cancelled.says("On."), kept.says("On.")]);

    a.process.child.kill("SIGSTOP");
    await cancelled.becomes({ held: false });
    expect(await fleet.json("job", "cancel", cancelled.id)).toMatchObject({ status: "cancelled" });
    letGo(cancelled);
    await atLast(() => expect(has(cancelled, "tried")).toBe(true));
    const [trace, calls] = [
      await cancelled.events(),
      (await fleet.store.spend("default").ofJob(cancelled.id)).calls,
    ];
    expect(processesMarked(cancelled.id)).not.toEqual([]);
    a.process.child.kill("SIGCONT");

    await atLast(() => expect(processesMarked(cancelled.id)).toEqual([]));
    letGo(kept);
    await expectToSucceedOnce(kept);
    expect(await cancelled.events()).toEqual(trace);
    expect([has(cancelled, "late"), (await fleet.store.spend("default").ofJob(cancelled.id)).calls]).toEqual([
      false,
      calls,
    ]);
    await fleet.expectLedgerToMatchModel();
  },
);

fleetTest("while PostgreSQL is down no call is let through, and afterwards every job goes on", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  const fleet = await createFleet({ ...setup, databaseUrl: postgres.url }, shortLeases);
  await fleet.startNodes();
  const [working, waiting] = await Promise.all([fleet.submit(pausing), fleet.submit(asking)]);
  const approval = await waiting.asks();
  await working.says("On.");
  await postgres.restart("crash");
  expect(await waiting.asks()).toBe(approval);
  await working.becomes({ held: true });

  await postgres.stop("crash");
  const seen = fleet.model.requests.length;
  letGo(working);
  await atLast(() => expect([working, waiting].flatMap(({ id }) => processesMarked(id))).toEqual([]));
  expect(fleet.model.requests).toHaveLength(seen);
  await postgres.start();

  await fleet.json("approvals", "approve", approval);
  await expectToSucceedOnce(working, waiting);
  await expectOneApprovedCall(waiting);
  await atLast(async () =>
    expect((await fleet.store.members.list()).map(({ up }) => up)).toEqual([true, true, true]),
  );
  await fleet.expectLedgerToMatchModel();
});

fleetTest(
  "jobs go on while Temporal is down, and those that came meanwhile start once it is back",
  async () => {
    const fleet = await createFleet(setup);
    const [, , c] = await fleet.startNodes();
    const [outlasting, waiting] = await Promise.all([
      fleet.submit(pausing, "--label=a"),
      fleet.submit(asking, "--label=b"),
    ]);
    const approval = await waiting.asks();
    await outlasting.says("On.");

    await fleet.temporal.kill();
    const meanwhile = await fleet.submit(pausing, "--label=b");
    await fleet.json("approvals", "approve", approval);
    await expectToSucceedOnce(waiting);
    expect((await c.process.kill("SIGTERM")).code).toBe(0);
    expect(await meanwhile.get()).toMatchObject({ status: "queued" });
    await fleet.temporal.start();

    await meanwhile.says("On.");
    for (const job of [outlasting, meanwhile]) letGo(job);
    await expectToSucceedOnce(outlasting, meanwhile);
    await expectOneApprovedCall(waiting);
    expect((await outlasting.events()).filter(({ type }) => type === "prompt")).toHaveLength(1);
    await fleet.expectLedgerToMatchModel();
  },
);
