import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { script, step } from "@oz0/fake-acp";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { git } from "./support/git.ts";
import { GIT_LOGIN, GIT_TOKEN, startGitServer } from "./support/git-server.ts";
import { serve } from "./support/node.ts";
import { createWorld } from "./support/world.ts";

test("a job works in a clone, never meets the secret, and delivers exactly its diff", async () => {
  const world = await createWorld();
  const app = (await startGitServer(world.root)).add("app", {
    "a.txt": "$Id$\n",
    ".gitattributes": "a.txt ident\n",
    ".gitignore": "*.log\n",
  });
  Object.assign(world.env, {
    TOKEN: GIT_TOKEN,
    GIT_TRACE_CURL: join(world.state, "trace"),
    GIT_TRACE_REDACT: "0",
  });
  const work =
    "env; git config -l; git log --oneline; echo two >> a.txt; printf '\\0\\1' > b.bin; touch x.log";
  const run = await world.run(
    script(step.run(`(${work}) > seen; git commit -qam Mine`)),
    "--repo",
    `${app.url}#main`,
    "--repo-secret",
    "TOKEN",
    "--deliver",
    "oz0/${job}",
  );
  expect(run.finished).toMatchObject({ status: "succeeded" });
  const branch = `oz0/${run.job}`;
  expect(run.all("repo.cloned")).toMatchObject([{ commit: app.base }]);
  expect(run.all("repo.delivered")).toMatchObject([{ branch, commit: app.git("rev-parse", branch) }]);
  expect(app.git("diff", "--name-only", "main", branch).split("\n")).toEqual(["a.txt", "b.bin", "seen"]);
  expect(app.git("show", `${branch}:a.txt`)).toBe("$Id$\ntwo");
  expect(app.git("show", `${branch}:seen`)).toContain(app.base.slice(0, 7));
  expect(spawnSync("grep", ["-rlF", "-e", GIT_TOKEN, "-e", GIT_LOGIN, world.state]).status).toBe(1);
  expect(world.has("a.txt")).toBe(false);

  await world.oz0("job", "send", run.job, script(step.run("rm seen")));
  expect(app.git("log", "--format=%an", `main..${branch}`)).toBe("oz0\noz0");

  // As on another machine.
  for (const name of ["jobs", "checkpoints"]) rmSync(join(world.state, name), { recursive: true });
  const { stdout: input } = await world.oz0("job", "diff", run.job);
  execFileSync("git", ["apply", "--cached"], { cwd: app.source, input });
  expect(git(app.source, "write-tree")).toBe(app.git("rev-parse", `${branch}^{tree}`));
  expect((await world.oz0("job", "undo", run.job)).stderr).toContain("not on this machine");
});

test("a delivery uses the user's git credentials, runs nothing planted, and never forces", async () => {
  const world = await createWorld();
  const server = await startGitServer(world.root);
  const app = server.add("app");
  server.logIn(world.home);
  const ran = join(world.root, "ran");
  const plant = `printf '#!/bin/sh\\ntouch ${ran}\\n' > trap; chmod +x trap; mkdir -p .git/hooks; cp trap .git/hooks/pre-push
    git config core.fsmonitor $PWD/trap; git config filter.f.clean $PWD/trap; echo '* filter=f' > .gitattributes`;
  const flags = ["--repo", app.url, "--deliver", "fix"];
  const first = await world.run(script(step.run(plant)), ...flags, "--no-sandbox");
  expect([first.finished.status, existsSync(ran)]).toEqual(["succeeded", false]);
  expect(app.git("log", "-1", "--format=%an", "fix")).toBe("Operator");

  const second = await world.run(script(step.write("other", "")), ...flags);
  expect(second.finished.error?.message).toMatch(/not delivered to fix.*rejected/s);
  expect(app.git("rev-parse", "fix")).toBe(first.all("repo.delivered")[0]!.commit);
});

test("a job that fails delivers nothing, and a wrong secret is named by no message", async () => {
  const world = await createWorld();
  const server = await startGitServer(world.root);
  const app = server.add("app");
  const failed = await world.run(
    script(step.write("b", ""), step.exit(1)),
    "--repo",
    app.fileUrl,
    "--deliver",
    "fix",
  );
  expect([failed.finished.status, app.git("branch", "--list", "fix")]).toEqual(["failed", ""]);

  server.logIn(world.home);
  world.env.TOKEN = "wrong-token";
  const refused = await world.run("Go.", "--repo", app.url, "--repo-secret", "TOKEN");
  expect(refused.finished.error?.message).toContain("Check the address, the ref and your access.");
  expect(refused.stdout + refused.stderr).not.toContain("wrong-token");
});

test("a routine runs a job for each repository, a few at once, and sums them up", async () => {
  const world = await createWorld();
  const server = await startGitServer(world.root);
  const [one, two] = [server.add("one"), server.add("two")];
  const repos = [one.fileUrl, `${one.fileUrl}#missing`, two.fileUrl];
  const input = script(step.write("b", ""));
  const routine = {
    name: "all",
    agent: "coder",
    input,
    repos,
    concurrency: 1,
    deliver: { branch: "${job}" },
  };
  world.write({ "../plugin/routines/all.yaml": stringify(routine) });
  await world.json("plugin", "add", world.plugin);

  const fire = await world.oz0("routine", "fire", "all", "--json");
  const steps = fire.all("repo.job");
  expect(steps.map(({ status }) => status).join(" ")).toBe("queued succeeded queued failed queued succeeded");
  expect(fire.finished).toMatchObject({
    status: "failed",
    error: { message: expect.stringContaining("1 of 3") },
  });
  expect(fire.finished.output.split("\n")).toEqual([
    expect.stringContaining("2 of 3 succeeded"),
    `- ${repos[0]}: succeeded (${steps[0]!.id}), 1 file changed, pushed to ${steps[0]!.id}`,
    expect.stringMatching(/#missing: failed .*couldn't find remote ref/),
    expect.stringContaining(`${repos[2]}: succeeded`),
  ]);
  expect(two.git("diff", "--name-only", "main", steps[4]!.id)).toBe("b");
});

test("the API refuses what cannot be cloned safely, and what a guest may not clone", async () => {
  const world = await createWorld();
  const server = await startGitServer(world.root);
  const app = server.add("app");
  const node = await serve(world);
  const guest = await node.holder("admin", "guests");
  const post = async (as: typeof guest, more: object) => {
    const { status, body } = await as.call("POST /jobs", node.job("Go.", { cwd: undefined, ...more }));
    return `${status} ${JSON.stringify(body)}`;
  };

  for (const [more, expected] of [
    [{}, "one of --cwd and --repo"],
    [{ repo: app.url, cwd: world.workdir }, "one of --cwd and --repo"],
    [{ cwd: world.workdir, deliver: { branch: "b" } }, "go with --repo"],
    [{ repo: app.source }, "not a git URL"],
    [{ repo: app.url.replace("//", `//me:${GIT_TOKEN}@`) }, "no login"],
    [{ repo: app.url, deliver: { branch: "+main" } }, "not a branch"],
    [{ repo: app.url, repo_secret: "ABSENT" }, "oz0 secret set ABSENT"],
  ] as const) {
    const answer = await post(node.admin, more);
    expect(answer).toMatch(new RegExp(`^400 .*${expected}`));
    expect(answer).not.toContain(GIT_TOKEN);
  }
  const secure = app.url.replace("http:", "https:");
  for (const repo of [app.fileUrl, app.url, secure, secure.replace("127.0.0.1", "localhost")])
    expect(await post(guest, { repo })).toMatch(/^403 /);
  expect(server.requests).toEqual([]);

  const { id } = await node.admin.ok(
    "POST /jobs",
    node.job(script(step.write("b", "2")), { cwd: undefined, repo: app.fileUrl }),
  );
  await (
    await node.admin.stream(`/jobs/${id}/events`)
  ).ended;
  expect(await node.admin.ok(`GET /jobs/${id}/diff`)).toMatchObject({ files: [{ path: "b" }] });
  expect(readFileSync(join(world.state, "jobs", id, "repo/b"), "utf8")).toBe("2");
});
