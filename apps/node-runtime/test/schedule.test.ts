import { existsSync, readdirSync } from "node:fs";
import { script, step } from "@oz0/fake-acp";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { nextDue } from "../src/node/scheduler.ts";
import { watchJob } from "./support/detached.ts";
import { serve, type TestNode } from "./support/node.ts";
import { createWorld, eventually, writeFiles } from "./support/world.ts";

test.each([
  ["skips", "2027-03-27T12:00Z", ["03-28T01:00", "03-29T00:30"]],
  ["repeats", "2027-10-30T12:00Z", ["10-31T00:30", "11-01T01:30"]],
])("a time that daylight saving %s is due once that day", (_, from, expected) => {
  const first = nextDue("30 2 * * *", "Europe/Berlin", Date.parse(from));
  const times = [first, nextDue("30 2 * * *", "Europe/Berlin", first)];
  expect(times.map((time) => new Date(time).toISOString().slice(5, 16))).toEqual(expected);
});

async function withRoutine(schedule: string, input: string) {
  const routine = stringify({ name: "check", agent: "coder", schedule, input, tools: ["*.execute"] });
  const world = await createWorld({
    agent: { harness: { requires_approval: ["execute"] } },
    files: { "routines/check.yaml": routine },
  });
  await world.json("plugin", "add", world.plugin);
  return world;
}

const jobsOf = (node: TestNode) => node.store.jobs("default").list({ limit: 99 });
const firesOf = (node: TestNode) =>
  node.store.settings<{ through: number; problem?: string }>("default", "fires");

test("two nodes catch up on years of downtime with one fire", async () => {
  const world = await withRoutine("0 0 29 2 *", script(step.write("checked", "")));
  const first = await serve(world);
  const state = await eventually(
    async () => (await firesOf(first).get("check")) ?? expect.fail("not seen yet"),
  );
  await first.process.kill("SIGKILL");
  expect(await jobsOf(first)).toEqual([]);

  await firesOf(first).set("check", { ...state, through: Date.parse("2001-01-01") });
  const nodes = await Promise.all([serve(world), serve(world)]);
  await eventually(async () => expect(await jobsOf(first)).toMatchObject([{ status: "succeeded" }]));
  await Promise.all(nodes.map((node) => node.process.kill("SIGTERM")));
  expect(await world.json("routine", "list")).toMatchObject([{ last_job: (await jobsOf(first))[0]!.id }]);
  expect(await jobsOf(first)).toHaveLength(1);

  // With no cwd, it worked in a folder that goes with the job.
  const { workdir } = await world.json("job", "show", (await jobsOf(first))[0]!.id);
  expect(readdirSync(workdir)).toEqual(["checked"]);
  await world.json("job", "prune", "--older-than", "0s");
  expect(existsSync(workdir)).toBe(false);

  // Were the plugin added again, its routine would have missed nothing.
  await world.json("plugin", "remove", "team");
  expect(await firesOf(first).get("check")).toBeUndefined();
});

test("a routine that a plugin's update takes off its schedule misses nothing meanwhile", async () => {
  const world = await withRoutine("0 0 29 2 *", "Check.");
  const node = await serve(world);
  await eventually(async () => expect(await firesOf(node).get("check")).toBeDefined());
  await node.process.kill("SIGKILL");

  await world.json("plugin", "add", world.plugin);
  expect(await firesOf(node).get("check")).toBeDefined();
  writeFiles(world.plugin, { "routines/check.yaml": "{ name: check, agent: coder, input: Check. }" });
  await world.json("plugin", "add", world.plugin);
  expect(await firesOf(node).get("check")).toBeUndefined();
});

test("a fire that is still at work is not overlapped", async () => {
  const node = await serve(await withRoutine("* * * * * *", script(step.hang())));
  await eventually(async () =>
    expect((await firesOf(node).get("check"))?.problem).toContain("had not ended"),
  );
  expect(await jobsOf(node)).toHaveLength(1);
});

test("a fire that still waits for a person when the next is due is cancelled, and says why", async () => {
  const node = await serve(await withRoutine("* * * * * *", script(step.shell("touch made"))));
  const oldest = await eventually(
    async () => (await jobsOf(node)).slice(1).at(-1) ?? expect.fail("no second fire yet"),
  );
  const job = watchJob(node, oldest.id);
  await job.becomes({ status: "cancelled" });
  expect((await job.events()).at(-2)).toMatchObject({
    type: "notice",
    text: expect.stringContaining("due again"),
  });
});
