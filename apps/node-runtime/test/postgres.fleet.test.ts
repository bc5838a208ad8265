import { script, step } from "@oz0/fake-acp";
import { createDatabase, startPostgres } from "@oz0/local-postgres";
import { expect, onTestFinished, test } from "vitest";
import { processesMarked } from "./support/processes.ts";
import { createWorld, eventually } from "./support/world.ts";

async function worldWithOwnServer() {
  const server = await startPostgres();
  onTestFinished(() => server.close());
  const world = await createWorld({
    databaseUrl: server.url,
    agent: { harness: { requires_approval: ["execute"] } },
    model: () => ({ text: "Hi.", usage: { inputTokens: 10, outputTokens: 10 } }),
  });
  return { server, world };
}

test("a job waits through a restart of PostgreSQL, takes its answer, and is billed once", async () => {
  const { server, world } = await worldWithOwnServer();
  const run = world.startRun(script(step.model({}), step.shell("touch made"), step.model({})));
  const { approval } = await run.waitFor("approval.requested");
  await server.restart("crash");
  await world.json("approvals", "approve", approval);

  expect((await run.finish()).finished.status).toBe("succeeded");
  expect([world.has("made"), world.model.requests.length]).toEqual([true, 2]);
  expect(await world.json("spend", "--by", "model")).toMatchObject([{ calls: 2 }]);
  expect((await world.oz0("job", "trace", run.job, "--json")).stdout).toBe(run.stdout);
});

test("a job that cannot reach the store stops its agent, and says why without the password", async () => {
  const { server, world } = await worldWithOwnServer();
  world.env.OZ0_LEASE_SECONDS = "6";
  const run = world.startRun(script(step.ignoreCancel(), step.say("On."), step.sleep(600_000)));
  const { job } = await run.waitFor("text");
  expect(processesMarked(job)).not.toEqual([]);
  await server.stop();

  await eventually(() => expect(processesMarked(job)).toEqual([]));
  const { host, password } = new URL(server.url);
  expect((await run.finish()).stderr).toContain(`store at ${host}`);
  expect(run.stdout + run.stderr).not.toContain(password);
});

test("store copy moves a machine's jobs, settings and secrets to PostgreSQL, once", async () => {
  const world = await createWorld();
  const empty = createDatabase(world.env.OZ0_DATABASE_URL!);
  delete world.env.OZ0_DATABASE_URL;
  await world.setProvider("openai-chat", "--secret=STORED");
  await world.start("secret", "set", "STORED").finish("sk-stored");
  const first = await world.run(script(step.say("Before.")));
  expect(await world.oz0("store", "copy")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Set OZ0_DATABASE_URL"),
  });

  world.env.OZ0_DATABASE_URL = empty;
  expect(await world.json("store", "copy")).toMatchObject({ rows: { jobs: 1, events: first.events.length } });
  expect((await world.oz0("job", "trace", first.job, "--json")).stdout).toBe(first.stdout);
  expect((await world.run(script(step.say("After.")))).finished.status).toBe("succeeded");
  expect(await world.oz0("store", "copy")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Nothing was copied"),
  });
});
