import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { puppetEnv, script, step } from "@oz0/fake-acp";
import { describe, expect, test } from "vitest";
import { submit } from "./support/detached.ts";
import { serve } from "./support/node.ts";
import { processesMarked } from "./support/processes.ts";
import { call, withTools } from "./support/tools.ts";
import { createWorld, eventually } from "./support/world.ts";

const agent = { harness: { requires_approval: ["execute"] } };

describe("after kill -9", () => {
  test("job resume honours an approval given meanwhile once, and for the identical call only", async () => {
    const again = [
      step.shell("echo x >> log", "new-1"),
      step.shell("echo x >> log", "new-2"),
      step.shell("touch other"),
    ];
    const world = await createWorld({ agent });
    const run = world.startRun(script(...again));
    const { approval, job } = await run.waitFor("approval.requested");
    await run.kill("SIGKILL");
    await world.json("approvals", "approve", approval);

    const resumed = await world.oz0("job", "resume", job, "--json", "--on-approval=deny");
    expect(resumed.all("prompt")[0]!.text).toMatch(/approved meanwhile.*echo x >> log/);
    expect(resumed.all("decision").map(({ allowed, by }) => allowed && by)).toEqual(["person", false, false]);
    expect([world.read("log"), world.has("other")]).toEqual(["x\n", false]);
    expect((await world.oz0("job", "resume", job)).code).toBe(2);
  });

  test("the next node keeps the approval open, with no process, and then goes on", async () => {
    const world = await createWorld({ agent });
    const first = await serve(world);
    const job = await submit(first, script(step.shell("touch made")));
    const approval = await job.asks();
    await first.process.kill("SIGKILL");

    const second = await serve(world);
    await eventually(async () => expect(await second.store.nodes.abandoned()).toEqual([]));
    await job.becomes({ status: "waiting", held: false });
    expect(processesMarked(job.id)).toEqual([]);
    await second.admin.ok(`POST /approvals/${approval}/approve`, {});
    await job.becomes({ status: "succeeded" });
    expect(world.has("made")).toBe(true);
    expect((await job.events()).filter(({ type }) => type.startsWith("approval."))).toHaveLength(2);
  });

  test("a job whose agent cannot load its session fails with NodeLost", async () => {
    const world = await createWorld({ env: puppetEnv({ initialize: [step.reply({ protocolVersion: 1 })] }) });
    const run = world.startRun(script(step.say("On."), step.hang()));
    const { job } = await run.waitFor("text");
    await run.kill("SIGKILL");
    expect((await world.oz0("job", "resume", job, "--json")).finished.error?.code).toBe("NodeLost");
  });
});

describe("a node", () => {
  test("runs no more jobs at once than it may, and parks one that waits for a person to make room", async () => {
    const world = await createWorld({ agent });
    const node = await serve(world, "--concurrency", "1");
    const waiting = await submit(node, script(step.shell("touch first")));
    const approval = await waiting.asks();
    const cwd = join(world.root, "other");
    mkdirSync(cwd);
    const queued = await submit(node, script(step.say("Hi.")), { cwd });
    await queued.becomes({ status: "succeeded" });
    expect(await waiting.get()).toMatchObject({ status: "waiting", held: false });

    await node.admin.ok(`POST /approvals/${approval}/approve`, {});
    await waiting.becomes({ status: "succeeded" });
    expect(world.has("first")).toBe(true);
  });

  test("drains on SIGTERM: work in hand finishes, and a question stays open", async () => {
    const world = await createWorld({ agent });
    const node = await serve(world);
    const cwd = join(world.root, "other");
    mkdirSync(cwd);
    const waiting = await submit(node, script(step.shell("touch made")), { cwd });
    const working = await submit(node, script(step.say("On."), step.waitForFile(join(world.workdir, "go"))));
    const approval = await waiting.asks();
    await working.becomes({ status: "running" });

    node.process.child.kill("SIGTERM");
    await waiting.becomes({ status: "waiting", held: false });
    world.write({ go: "" });
    expect((await node.process.finish()).code).toBe(0);
    expect([(await working.get()).status, await waiting.asks()]).toEqual(["succeeded", approval]);
  });

  test("holds nothing for a job that waits for an event, and wakes it by the event or its time-out", async () => {
    const world = await createWorld(withTools({ agent: { tools: ["oz.wait_for_event"] } }));
    const node = await serve(world);
    const job = await submit(node, script(call("oz.wait_for_event", { event: "ci" })));
    await job.becomes({ status: "waiting", held: false });
    const timed = await submit(node, script(call("oz.wait_for_event", { event: "never", timeout: "1s" })));
    await timed.becomes({ outcome: { output: expect.stringContaining("timed out") } });

    await world.json("event", "send", "ci", "--data", '{"green":true}');
    await job.becomes({ outcome: { output: expect.stringContaining('{"green":true}') } });
  });
});
