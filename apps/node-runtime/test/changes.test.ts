import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { script, step } from "@oz0/fake-acp";
import { openStore } from "@oz0/job-store";
import { expect, onTestFinished, test } from "vitest";
import { commitAll, git } from "./support/git.ts";
import { processesMarked } from "./support/processes.ts";
import { createWorld, eventually } from "./support/world.ts";

test.each([true, false])(
  "a job's change is summed up, shown and undone (in a repository: %s)",
  async (inRepository) => {
    const world = await createWorld();
    world.write({ "a.txt": "one\n", "gone.txt": "bye\n" });
    if (inRepository) commitAll(world.workdir);
    world.write({ "a.txt": "one\nmine\n", "untracked.txt": "draft\n" });
    const status = () => (inRepository ? git(world.workdir, "status", "--porcelain") : "");
    const before = status();

    const run = await world.run(
      script(step.run("echo agent >> a.txt; rm gone.txt untracked.txt; echo new > new.txt")),
    );
    expect(run.all("changes")[0]!.files.map((file) => `${file.status} ${file.path}`)).toEqual([
      "modified a.txt",
      "deleted gone.txt",
      "added new.txt",
      "deleted untracked.txt",
    ]);
    const { stdout: patch } = await world.oz0("job", "diff", run.job);
    expect(patch).toContain(" mine\n+agent\n");

    await world.json("job", "undo", run.job);
    expect([world.read("a.txt"), world.read("untracked.txt"), world.has("new.txt"), status()]).toEqual([
      "one\nmine\n",
      "draft\n",
      false,
      before,
    ]);
    expect((await world.oz0("job", "undo", run.job)).stdout).toContain("no changes to undo");
    execFileSync("git", ["apply"], {
      cwd: world.workdir,
      input: (await world.oz0("job", "diff", run.job)).stdout,
    });
    expect(world.read("new.txt")).toBe("new\n");
  },
);

test("undo spans a job's prompts, keeps what the user did between them, and refuses to overwrite later edits", async () => {
  const world = await createWorld();
  const { job } = await world.run(script(step.write("one", "1")));
  world.write({ mine: "m" });
  await world.oz0("job", "send", job, script(step.write("two", "2")));
  world.write({ two: "edited" });

  const refused = await world.oz0("job", "undo", job);
  expect([refused.code, refused.stderr, world.has("one")]).toEqual([1, expect.stringContaining("two"), true]);
  world.write({ two: "2" });
  expect(await world.json("job", "undo", job)).toEqual({ restored: [], removed: ["one", "two"] });
  expect(world.has("mine")).toBe(true);
});

test("a second job in one workdir waits, and their changes do not mix", async () => {
  const world = await createWorld();
  const first = world.startRun(
    script(step.say("On."), step.waitForFile(join(world.workdir, "go")), step.write("first", "")),
  );
  await first.waitFor("text");
  const second = world.startRun(script(step.write("second", "")));
  expect((await second.waitFor("notice")).text).toContain(first.job);
  expect((await world.oz0("job", "undo", first.job)).stderr).toContain("still at work");

  world.write({ go: "" });
  await Promise.all([first.finish(), second.finish()]);
  expect(second.all("changes")[0]!.files).toMatchObject([{ path: "second" }]);
  expect(first.all("changes")[0]!.files.map((file) => file.path)).not.toContain("second");
});

async function killedAfterWriting() {
  const world = await createWorld({ acp: { mask: [".agent/"] } });
  const run = world.startRun(script(step.write("agents", "1"), step.say("Written."), step.hang()));
  await run.waitFor("text");
  await run.kill("SIGKILL");
  await eventually(() => expect(processesMarked(run.job)).toEqual([]));
  return { world, job: run.job };
}

test("the next job tidies up after a killed one, whose change can still be undone", async () => {
  const { world, job } = await killedAfterWriting();
  // As when a node takes up two killed jobs at once, and the other one reaches the lock first.
  const store = await openStore(world.state, { databaseUrl: world.env.OZ0_DATABASE_URL });
  onTestFinished(() => store.close());
  const recovering = await store.jobs("default").acquire(job);
  const next = world.startRun(script(step.write("next", "")));
  expect((await next.waitFor("notice")).text).toContain(`Waiting for ${job}`);
  await recovering!.release();
  expect((await next.finish()).finished.status).toBe("succeeded");
  expect(world.has(".agent")).toBe(false);
  expect(await world.json("job", "undo", job)).toEqual({ restored: [], removed: ["agents"] });
});

test("what the user wrote after a job was killed is never undone with it", async () => {
  const { world, job } = await killedAfterWriting();
  await new Promise((resolve) => setTimeout(resolve, 200));
  world.write({ mine: "m" });
  expect((await world.oz0("job", "undo", job)).stderr).toMatch(/perhaps by you: mine\./);
  expect(["agents", "mine"].map(world.has)).toEqual([true, true]);
});
