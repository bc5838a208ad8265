import { puppetEnv, script, step } from "@oz0/fake-acp";
import { describe, expect, test } from "vitest";
import { submit } from "./support/detached.ts";
import { serve } from "./support/node.ts";
import { processesMarked } from "./support/processes.ts";
import { createWorld, eventually, type Setup } from "./support/world.ts";

const call = step.model({ max_completion_tokens: 1000 });

/** Each call is billed $0.01 by the price that this gives. */
async function pricedWorld(setup: Setup = {}) {
  const world = await createWorld({
    model: () => ({ text: "Hi.", usage: { inputTokens: 10, outputTokens: 1000 } }),
    env: puppetEnv({ "session/prompt": [call, step.say("Done.")] }),
    ...setup,
  });
  await world.json("provider", "set", "test", "--price", "gpt-5=0/10");
  return world;
}

const callsThenSilence = script(call, call, call, step.hang());

describe("a spent budget", () => {
  test("ends the turn, waits with no agent even under --on-approval allow, and goes on once more is granted", async () => {
    const world = await pricedWorld();
    const run = world.startRun(callsThenSilence, "--max-cost=0.02", "--on-approval=allow");
    const { approval } = await run.waitFor("approval.requested");
    expect(await run.waitFor("job.waiting")).toMatchObject({ for: "budget" });
    expect(world.model.requests).toHaveLength(2);
    expect(processesMarked(run.job)).toEqual([]);

    await world.json("approvals", "approve", approval, "--usd", "0.01");
    expect((await run.finish()).finished).toMatchObject({
      status: "succeeded",
      output: "Done.",
      cost_usd: 0.03,
    });
    expect(await world.json("spend", "--by", "model")).toMatchObject([
      { model: "gpt-5", cost_usd: 0.03, calls: 3 },
    ]);
  });

  test("fails the job when no more is granted", async () => {
    const world = await pricedWorld({ agent: { limits: { max_cost: 0.02 } } });
    const run = await world.run(callsThenSilence, "--on-approval=deny");
    expect([run.code, run.finished.error?.code, run.finished.cost_usd]).toEqual([1, "BudgetExceeded", 0.02]);
  });

  test("is not passed off as success when it cut the last answer short", async () => {
    const world = await pricedWorld({
      model: () => ({ text: "Half", usage: { inputTokens: 10, outputTokens: 9000 } }),
    });
    const long = step.model({ max_completion_tokens: 128_000 });
    const run = await world.run(script(step.nextTurn(long), long), "--max-cost=0.05", "--on-approval=deny");
    expect(run.finished).toMatchObject({ error: { code: "BudgetExceeded" }, cost_usd: 0.05 });
  });
});

test("a spent quota shows whose it is and until when, and a grant is for that job alone", async () => {
  const world = await pricedWorld();
  const { until } = await world.json(
    "quota",
    "set",
    "daily",
    "--usd",
    "0.02",
    "--per",
    "month",
    "--provider",
    "test",
  );
  const run = world.startRun(callsThenSilence);
  const request = await run.waitFor("approval.requested");
  expect(request).toMatchObject({
    kind: "budget",
    title: "quota daily",
    until,
    reason: expect.stringContaining("test"),
  });
  await world.json("approvals", "approve", request.approval);
  expect((await run.finish()).finished.status).toBe("succeeded");

  expect((await world.run(script(call), "--on-approval=deny")).finished.error?.code).toBe("BudgetExceeded");
  await world.json("quota", "remove", "daily");
  expect((await world.run(script(call))).finished.status).toBe("succeeded");
});

test("a job that waits for a quota goes on by itself in the next period", async () => {
  const world = await pricedWorld();
  // Every process of this user reads the offset that the test writes.
  world.write({
    offset: "0",
    "clock.cjs": `const now = Date.now; Date.now = () => now() + Number(require("fs").readFileSync("${world.workdir}/offset", "utf8"));`,
  });
  world.env.NODE_OPTIONS = `--require=${world.workdir}/clock.cjs`;
  await world.json("quota", "set", "monthly", "--usd", "0.02", "--per", "month");
  const run = world.startRun(callsThenSilence);
  await run.waitFor("job.waiting");
  world.write({ offset: String(32 * 86_400_000) });
  expect((await run.finish()).finished).toMatchObject({ status: "succeeded", output: "Done." });
  expect(run.all("approval.withdrawn")).toHaveLength(1);
});

test("a job that waits for a quota goes on once that is raised or removed, also on a node", async () => {
  const world = await pricedWorld({ env: puppetEnv({ "session/prompt": [call, call, step.say("Done.")] }) });
  const node = await serve(world);
  const setQuota = (usd: number) => node.admin.ok("PUT /quotas/small", { usd, per: "month" });
  await setQuota(0);
  const job = await submit(node, "Go.");
  await job.becomes({ status: "waiting", held: false });

  await setQuota(0.01);
  await eventually(() => expect(world.model.requests).toHaveLength(1));
  await job.becomes({ status: "waiting", held: false });
  await node.admin.ok("DELETE /quotas/small");
  await job.becomes({ outcome: { status: "succeeded", cost_usd: 0.03 } });
  expect((await job.events()).filter(({ type }) => type === "approval.withdrawn")).toHaveLength(2);
});

test("a kill switch aborts the call in flight, which is still charged, and refuses new jobs", async () => {
  const world = await pricedWorld({ model: [{ text: ["One ", "two ", "three"], hang: 2 }] });
  const run = world.startRun(script(step.ignoreCancel(), step.model({ stream: true }), step.sleep(600_000)));
  await world.model.waitForRequest(0);
  await world.json("kill-switch", "on", "--provider", "test");
  expect((await run.finish()).finished.error).toMatchObject({
    code: "KillSwitch",
    message: expect.stringContaining("off --provider test"),
  });
  expect(run.all("model.call")).toMatchObject([{ estimated: true }]);
  expect(processesMarked(run.job)).toEqual([]);

  expect((await world.run("Hi")).finished.error?.code).toBe("KillSwitch");
  await world.json("kill-switch", "off", "--provider", "test");
  expect((await world.run(script(step.say("Hi.")))).finished.status).toBe("succeeded");
});

test("a kill switch fails a parked job at once, also with no node, and spares the jobs that it does not cover", async () => {
  const world = await pricedWorld();
  const node = await serve(world);
  await node.admin.ok("PUT /quotas/none", { usd: 0, per: "month" });
  const job = await submit(node, "Go.");
  await job.becomes({ status: "waiting", held: false });
  await node.admin.ok("PUT /kill-switches", { on: true, agent: "another" });
  expect((await job.get()).status).toBe("waiting");

  await node.process.kill("SIGTERM");
  await world.json("kill-switch", "on", "--agent", "coder");
  expect((await job.get()).outcome?.error).toMatchObject({
    code: "KillSwitch",
    message: expect.stringContaining("off --agent coder"),
  });
  expect(await node.store.approvals("default").pending()).toEqual([]);
});

test("a call in flight when oz0 is killed is charged as an estimate", async () => {
  const world = await createWorld({ model: [{ hang: "before-headers" }] });
  const run = world.startRun(script(step.model()));
  await world.model.waitForRequest(0);
  await run.kill("SIGKILL");
  const [spent] = await world.json("spend");
  expect(spent).toMatchObject({ agent: "coder", calls: 1, estimated_calls: 1 });
  expect(spent.cost_usd).toBeGreaterThan(0);
});

test("a model with no known price costs null, and is refused under a cap with the command that prices it", async () => {
  const world = await createWorld({ agent: { model: { primary: "test/home-made" } }, model: () => "Hi." });
  const uncapped = await world.run(script(step.model()));
  expect([uncapped.all("model.call")[0]!.cost_usd, uncapped.finished.cost_usd]).toEqual([null, null]);

  const refused = await world.run(script(step.model()), "--max-cost=1");
  expect(refused.code).toBe(2);
  const advice = /oz0 (provider set .*)IN\/OUT/.exec(refused.stderr)![1]!;
  await world.json(...`${advice}0/0`.split(" "));
  expect((await world.run(script(step.model()), "--max-cost=1")).finished).toMatchObject({
    status: "succeeded",
    cost_usd: 0,
  });
});

test("a turn whose last model call failed is ModelFailed, whatever the agent says", async () => {
  const limited = { error: { status: 429, message: "Slow down", headers: { "retry-after": "1" } } };
  const world = await createWorld({ model: [limited, "Hi.", limited] });
  const recovered = await world.run(script(step.model(), step.model()));
  expect([recovered.all("model.failed")[0]?.status, recovered.finished.status]).toEqual([429, "succeeded"]);
  const failed = await world.run(script(step.model(), step.say("All done!")));
  expect(failed.finished.error).toMatchObject({
    code: "ModelFailed",
    message: expect.stringContaining("Slow down"),
  });
});

test("the key reaches no other model or provider-side tool unless the definitions allow it", async () => {
  const calls = script(
    step.model({ model: "gpt-5-mini" }),
    step.model({ web_search_options: {} }),
    step.model(),
  );
  const strict = await createWorld({ model: () => "Hi." });
  expect((await strict.run(calls)).all("model.failed")).toHaveLength(2);
  expect(strict.model.requests).toHaveLength(1);

  const open = await createWorld({
    model: () => "Hi.",
    acp: { models: ["gpt-5-*"] },
    agent: { provider_tools: ["web_search*"] },
  });
  await open.run(calls);
  expect(open.model.requests).toHaveLength(3);

  const capped = await open.run(script(step.model({ web_search_options: {} })), "--max-cost=100");
  expect(capped.finished.error).toMatchObject({
    code: "ModelFailed",
    message: expect.stringContaining("no budget or quota could hold"),
  });
});
