import { execSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { script, step } from "@oz0/fake-acp";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { git } from "./support/git.ts";
import { startGitServer } from "./support/git-server.ts";
import { serve } from "./support/node.ts";
import { createWorld, eventually } from "./support/world.ts";

const never = new Promise(() => {});

async function setUp(input = script(step.write("b", "")), agent = {}) {
  const world = await createWorld({ agent });
  const server = await startGitServer(world.root);
  server.logIn(world.home);
  const apps = ["a", "b", "c", "d"].map((name) => server.add(name));
  const repos = apps.map(({ url }) => url);
  const routine = {
    name: "all",
    agent: "coder",
    input,
    repos,
    concurrency: 2,
    deliver: { branch: "fix" },
    tools: ["*"],
  };
  world.write({ "../plugin/routines/all.yaml": stringify(routine) });
  await world.json("plugin", "add", world.plugin);
  /** Leaves each such request unanswered from now on, and lists them. */
  const stall = (pattern: RegExp) => {
    const stalled: string[] = [];
    server.hooks.beforeAnswer = async (path) => pattern.test(path) && stalled.push(path) && never;
    return stalled;
  };
  return { world, apps, stall };
}

test.for([false, true])(
  "a push that arrived unconfirmed is not doubled (built on since: %s)",
  async (builtOn) => {
    const { world, apps, stall } = await setUp();
    const app = apps[0]!;
    const pushes = stall(/\/git-receive-pack$/);
    const run = world.startRun(script(step.run("echo x >> b")), "--repo", app.url, "--deliver", "fix");
    await eventually(() => expect(pushes).toHaveLength(1));
    await run.kill("SIGKILL");
    stall(/^$/);
    const commit = app.git("rev-parse", "fix");
    if (builtOn) {
      git(app.source, "pull", "-q", app.fileUrl, "fix");
      git(app.source, "commit", "-qm", "More", "--allow-empty");
      git(app.source, "push", "-q", app.fileUrl, "HEAD:fix");
    }

    const resumed = await world.oz0("job", "resume", run.job, "--json");
    expect(resumed.finished.status).toBe("succeeded");
    expect(resumed.all("repo.delivered")).toMatchObject([{ commit }]);
    expect(app.git("rev-list", "--count", "main..fix")).toBe(builtOn ? "2" : "1");
  },
);

test.for(["node", "command"])(
  "a routine's repositories are each seen to once after its %s is killed",
  async (first) => {
    const { world, apps, stall } = await setUp();
    // One is killed in its clone, and one in its push.
    const stalled = stall(/^\/a.git\/git-upload-pack$|^\/b.git\/git-receive-pack$/);
    const doomed = first === "node" ? await serve(world, "--concurrency", "3") : undefined;
    const process = doomed?.process ?? world.start("routine", "fire", "all", "--json");
    const id = doomed
      ? (await doomed.admin.ok("POST /routines/all/fire", {})).id
      : (await process.waitFor("job.started")).job;
    await eventually(() => expect(stalled).toHaveLength(2));
    expect(await world.json("job", "list")).toHaveLength(3);
    await process.kill("SIGKILL");
    stall(/^$/);

    // With one slot, the routine's own job must leave it to the others.
    const { admin } = await serve(world, "--concurrency", "1");
    await (
      await admin.stream(`/jobs/${id}/events`)
    ).ended;
    expect(await admin.ok(`GET /jobs/${id}`)).toMatchObject({
      status: "succeeded",
      output: expect.stringContaining("4 of 4 succeeded"),
    });
    expect((await admin.ok("GET /jobs")).jobs).toHaveLength(5);
    expect(apps.map((app) => app.git("rev-list", "--count", "main..fix"))).toEqual(["1", "1", "1", "1"]);
  },
);

test.for(["node", "command"])(
  "cancelling a routine under a %s ends its jobs, and starts no more",
  async (under) => {
    const { world, stall } = await setUp();
    const stalled = stall(/git-upload-pack$/);
    const id =
      under === "node"
        ? (await (await serve(world)).admin.ok("POST /routines/all/fire", {})).id
        : (await world.start("routine", "fire", "all", "--json").waitFor("job.started")).job;
    await eventually(() => expect(stalled).toHaveLength(2));
    await world.json("job", "cancel", id);
    const cancelled = { status: "cancelled" };
    expect(await world.json("job", "list")).toMatchObject([cancelled, cancelled, cancelled]);
    expect((await world.json("job", "show", id)).output).toContain("d.git: not started");
  },
);

test("whoever fires a routine sees its jobs' approvals", async () => {
  const { world } = await setUp(script(step.shell("touch b")), {
    harness: { requires_approval: ["execute"] },
  });
  const fire = world.start("routine", "fire", "all", "--json");
  for (const index of [0, 1, 2, 3])
    await world.json("approvals", "approve", (await fire.waitFor("approval.requested", index)).approval);
  expect((await fire.finish()).finished.output).toContain("4 of 4 succeeded");
});

test("a file that has grown too large to record is not delivered as a deletion", async () => {
  const { world, apps } = await setUp();
  const run = await world.run(
    script(step.run("truncate -s 1G a.txt")),
    "--repo",
    apps[0]!.url,
    "--deliver",
    "fix",
  );
  expect(run.finished.error?.message).toContain("a.txt has become too large");
});

test("a node that drains during a clone leaves the job to the next", async () => {
  const { world, apps, stall } = await setUp();
  const stalled = stall(/git-upload-pack$/);
  const node = await serve(world);
  const { id } = await node.admin.ok("POST /jobs", node.job("Go.", { cwd: undefined, repo: apps[0]!.url }));
  await eventually(() => expect(stalled).toHaveLength(1));
  await node.process.kill("SIGTERM");
  stall(/^$/);
  expect((await world.oz0("job", "resume", id, "--json")).finished.status).toBe("succeeded");
});

test("a slow checkpoint is announced", async () => {
  const world = await createWorld();
  const wait = `[ "$1" != write-tree ] || until [ -e ${world.root}/go ]; do sleep 0.1; done`;
  const realGit = execSync("command -v git", { encoding: "utf8" }).trim();
  world.write({ a: "", "../bin/git": `#!/bin/sh\n${wait}\nexec ${realGit} "$@"\n` });
  chmodSync(`${world.root}/bin/git`, 0o755);
  world.env.PATH = `${world.root}/bin:${world.env.PATH}`;
  const run = world.startRun("Go.");
  await eventually(() => expect(run.stderr).toContain("Recording the files in")).finally(() =>
    world.write({ "../go": "" }),
  );
  expect((await run.finish()).finished.status).toBe("succeeded");
});
