import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { script, step } from "@oz0/fake-acp";
import { describe, expect, test } from "vitest";
import { commitAll, git } from "./support/git.ts";
import { createWorld, writeFiles } from "./support/world.ts";

test("bad input gets exit code 2, its cause and a next step, and leaves no job", async () => {
  const world = await createWorld({ agent: { model: { use: "coding" } } });
  writeFiles(world.root, { "broken/oz0-plugin.yaml": "hooks:\n  - name: [oops\n" });
  const run = ["run", "coder", "Hi", "--plugin", world.plugin];
  const cases: [string[], RegExp][] = [
    [["run", "gose", "Hi"], /no agent named "gose".*goose.*plugin add/],
    [
      ["run", "goose", "Hi"],
      /oz0 secret set OPENAI_API_KEY[^]*API key or a local model.*subscription does not work/,
    ],
    [["run", "goose", " "], /prompt is empty/],
    [run, /oz0 alias set coding PROVIDER\/MODEL/],
    [[...run, "--model", "google/gemini-2.5-pro"], /oz0 provider set google --preset google/],
    [[...run, "--model", "anthropic/claude-sonnet-4-5"], /speaks openai-chat.*speaks anthropic-messages/],
    [[...run, "--model", "test/gpt-5", "--cwd", "nowhere"], /nowhere is not a folder/],
    [[...run, "--max-cost", "lots"], /US dollars/],
    [[...run, "--on-approval", "ask"], /needs a terminal/],
    [["run", "coder", "Hi", "--plugin", join(world.root, "broken")], /oz0-plugin\.yaml:\d+:\d+: error/],
    [["job", "show", "job_0"], /no job "job_0".*job list/],
    [["approvals", "approve", "ask_0"], /no approval "ask_0"/],
    [["provider", "set", "p", "--base-url", "localhost:80", "--format", "openai-chat"], /http or https/],
    [["provider", "set", "p", "--base-url", "http://localhost"], /needs --format/],
    [["secret", "set", "EMPTY"], /No value/],
    [["policy", "set", "missing.yaml"], /missing\.yaml/],
    [["jobs"], /Did you mean job/],
  ];
  for (const [args, message] of cases) {
    const { code, stdout, stderr } = await world.oz0(...args);
    expect([code, stdout, stderr], args.join(" ")).toEqual([2, "", expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/\n\s+at /);
  }
  expect(await world.json("job", "list")).toEqual([]);
});

test("a line of a .env file is not taken for a secret's value", async () => {
  const world = await createWorld();
  for (const line of ["KEY=sk-1\n", '"sk-1"\n']) {
    const { code, stderr } = await world.start("secret", "set", "KEY").finish(line);
    expect([code, stderr]).toEqual([2, expect.stringContaining("without its name or quotes")]);
  }
});

test("providers, secrets and aliases are set, listed and removed, for one tenant", async () => {
  const world = await createWorld();
  const names = async (what: string, ...flags: string[]) =>
    (await world.json(what, "list", ...flags)).map((row: { name: string }) => row.name);
  await world.json("provider", "set", "google", "--preset", "google");
  await world.start("secret", "set", "GEMINI_API_KEY").finish("key\n");
  await world.json("alias", "set", "coding", "google/gemini-2.5-pro");

  expect(await names("provider")).toEqual(["anthropic", "openai", "google", "test"]);
  expect([await names("secret"), await names("alias")]).toEqual([["GEMINI_API_KEY"], ["coding"]]);
  expect(await names("provider", "--tenant", "other")).toEqual(["anthropic", "openai"]);
  for (const [what, name] of [
    ["alias", "coding"],
    ["secret", "GEMINI_API_KEY"],
    ["provider", "google"],
  ] as const) {
    await world.json(what, "remove", name);
    expect(await names(what)).not.toContain(name);
  }
});

test("a new address never inherits a provider's key, while a price keeps the rest", async () => {
  const world = await createWorld();
  const priced = await world.json("provider", "set", "openai", "--price", "mine=1/2.5");
  expect(priced).toMatchObject({ secret: "OPENAI_API_KEY", prices: { mine: { input: 1, output: 2.5 } } });
  const moved = await world.json(
    "provider",
    "set",
    "openai",
    "--base-url",
    "http://127.0.0.1:1/v1/",
    "--format",
    "openai-chat",
  );
  expect(moved).toMatchObject({ secret: null, base_url: "http://127.0.0.1:1/v1" });
});

test("an alias is resolved once for a job", async () => {
  const world = await createWorld({ agent: { model: { use: "coding" } }, model: ["One.", "Two."] });
  await world.json("alias", "set", "coding", "test/gpt-5");
  const { job } = await world.run(script(step.model()));
  await world.json("alias", "set", "coding", "test/gpt-4o");
  await world.oz0("job", "send", job, script(step.model()));
  expect(world.model.requests.map((request) => request.model)).toEqual(["gpt-5", "gpt-5"]);
});

describe("plugin add", () => {
  test("stores a snapshot, which later edits do not reach and each job records", async () => {
    const world = await createWorld();
    const { snapshot } = await world.json("plugin", "add", world.plugin);
    writeFileSync(join(world.plugin, "puppet.mjs"), "process.exit(1)");
    const run = await world.oz0("run", "coder", "Hi", "--json");
    expect([run.text, run.all("job.started")[0]!.plugins.team]).toEqual(["Hi", snapshot]);
    await world.json("plugin", "remove", "team");
    expect((await world.oz0("run", "coder", "Hi")).code).toBe(2);
  });

  test("takes a git URL at a ref", async () => {
    const world = await createWorld();
    const commit = commitAll(world.plugin);
    git(world.plugin, "tag", "v1");
    git(world.plugin, "rm", "-q", "puppet.mjs");
    commitAll(world.plugin);

    expect((await world.oz0("plugin", "add", `file://${world.plugin}`)).stderr).toContain("puppet.mjs");
    expect(await world.json("plugin", "add", `file://${world.plugin}#v1`)).toMatchObject({
      name: "team",
      snapshot: commit,
    });
    expect((await world.oz0("run", "coder", "Hi", "--json")).text).toBe("Hi");
  });
});

test("a folder that has passed is checked again once it changes", async () => {
  const world = await createWorld();
  for (let run = 0; run < 2; run++) expect((await world.run("Hi")).text).toBe("Hi");
  writeFiles(world.plugin, { "agents/coder.yaml": "name: [oops\n" });
  expect((await world.run("Hi")).stderr).toMatch(/coder\.yaml:\d+:\d+: error/);
});

test("plugin init writes a plugin that lints clean, and lint exits 1 on a mistake", async () => {
  const world = await createWorld();
  await world.json("plugin", "init", "mine");
  expect(await world.json("plugin", "lint", "mine")).toEqual([]);
  expect((await world.oz0("plugin", "init", "mine")).code).toBe(2);
  world.write({ "mine/agents/bad.yaml": "name: bad\nruntime: harness:gose\n" });
  const lint = await world.oz0("plugin", "lint", "mine");
  expect([lint.code, lint.stdout]).toEqual([
    1,
    expect.stringMatching(/mine\/agents\/bad\.yaml:2:\d+: error.*goose/),
  ]);
});
