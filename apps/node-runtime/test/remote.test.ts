import { join } from "node:path";
import { script, step } from "@oz0/fake-acp";
import { expect, test } from "vitest";
import { serve } from "./support/node.ts";
import { createWorld, writeFiles } from "./support/world.ts";

test("the same commands work against a node, with the user's files uploaded", async () => {
  const world = await createWorld({ agent: { harness: { requires_approval: ["execute"] } } });
  const node = await serve(world);
  Object.assign(world.env, {
    OZ0_URL: node.url,
    OZ0_TOKEN: node.admin.token,
    OZ0_HOME: join(world.root, "unused"),
  });

  const run = await world.run(
    script(step.shell("printf 'caf\\351\\n' > latin1.txt")),
    "--on-approval",
    "allow",
  );
  expect([run.code, run.finished.status]).toEqual([0, "succeeded"]);
  expect(run.events).toEqual((await node.admin.ok(`GET /jobs/${run.job}/trace`)).events);
  const { patch_base64 } = await node.admin.ok(`GET /jobs/${run.job}/diff`);
  expect(Buffer.from(patch_base64, "base64").toString("latin1")).toContain("+café\n");

  // The first prompt's "allow" does not carry over, and Ctrl-C cancels the job on the node.
  const sent = world.start("job", "send", run.job, script(step.shell("touch second")), "--json");
  await sent.waitFor("job.waiting");
  await sent.kill("SIGINT");
  expect([sent.code, sent.finished.status, world.has("second")]).toEqual([130, "cancelled", false]);
  expect(sent.events[0]!.seq).toBe(run.events.length + 1);

  writeFiles(world.workdir, { "policy.yaml": "denny: []\n" });
  const refused = await Promise.all([
    world.oz0("policy", "set", "policy.yaml"),
    world.oz0("job", "list", "--tenant", "acme"),
    world.oz0("token", "create", "--role", "admin"),
  ]);
  expect(refused.map(({ code, stderr }) => [code, stderr])).toEqual([
    [2, expect.stringMatching(/^policy\.yaml:1:1/)],
    [2, expect.stringContaining("token is for the tenant default")],
    [2, expect.stringContaining("OZ0_URL is set")],
  ]);
  expect(world.has("../unused")).toBe(false);
});

test("a detached job waits for a node, and a watcher follows it across the node's restart", async () => {
  const world = await createWorld({ agent: { harness: { requires_approval: ["execute"] } } });
  const detached = await world.run(script(step.shell("touch made")), "--detach");
  expect([detached.code, detached.events.map(({ type }) => type)]).toEqual([0, ["job.started"]]);
  expect(detached.stderr).toContain("No node is running");

  const first = await serve(world);
  const viewer = await first.holder("viewer");
  Object.assign(world.env, { OZ0_URL: first.url, OZ0_TOKEN: viewer.token });
  const watch = world.start("job", "watch", detached.job, "--json");
  delete world.env.OZ0_URL;
  await watch.waitFor("job.waiting");
  expect((await first.process.kill("SIGTERM")).code).toBe(0);

  const second = await serve(world, "--port", new URL(first.url).port);
  await second.admin.ok(`POST /jobs/${detached.job}/cancel`);
  await watch.finish();
  expect([watch.code, watch.stderr]).toEqual([130, expect.stringContaining("Trying again")]);
  expect(watch.events).toEqual((await viewer.ok(`GET /jobs/${detached.job}/trace`)).events);
});
