import { spawn } from "node:child_process";
import { script, step } from "@oz0/fake-acp";
import { expect, test } from "vitest";
import { parseTimeSpan } from "../src/cli/parse-time-span.ts";
import { serve } from "./support/node.ts";
import { createWorld, eventually, Oz0, putOnPath } from "./support/world.ts";

test("a prompt in the wrong place is explained", async () => {
  const world = await createWorld();
  const mistakes = [
    [["run", "goose", "fix", "the", "test"], "Put the prompt in quotes."],
    [["job", "send", "job_0", "--force is broken"], "last, after --"],
    [["run", "fix the test"], "Name the agent before the prompt"],
  ] as const;
  for (const [args, advice] of mistakes)
    expect(await world.oz0(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(advice) });
});

test("with no terminal, a job says on standard error what it waits for", async () => {
  const world = await createWorld({ agent: { harness: { requires_approval: ["execute"] } } });
  const run = world.start("run", "coder", "--plugin", world.plugin, "--json");
  await eventually(() => expect(run.stderr).toContain("Reading the prompt from standard input"));
  // As PowerShell saves a file.
  run.child.stdin.end(Buffer.from(`\ufeff${script(step.shell("touch made"))}`, "utf16le"));

  const { approval } = await run.waitFor("approval.requested");
  await eventually(() => expect(run.stderr).toContain(`oz0 approvals approve ${approval}`));
  await world.json("approvals", "approve", approval);
  expect([(await run.finish()).code, world.has("made")]).toEqual([0, true]);
});

test("standard input that is not UTF-8 is refused", async () => {
  const world = await createWorld();
  const set = world.start("secret", "set", "KEY");
  set.child.stdin.write(Buffer.from("café", "latin1"));
  expect(await set.finish()).toMatchObject({ code: 2, stderr: expect.stringContaining("Save it as UTF-8") });
});

test("output that a full disk loses fails the command, and a reader that has seen enough does not", async () => {
  const world = await createWorld();
  putOnPath(world);
  const shell = (line: string) =>
    new Oz0(spawn("bash", ["-o", "pipefail", "-c", line], { env: world.env })).finish();
  expect(await shell("oz0 provider list > /dev/full")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("ENOSPC"),
  });
  expect(await shell("oz0 provider list | true")).toMatchObject({ code: 0, stderr: "" });
});

test("of two tenants the later counts, wherever the first stands", async () => {
  const world = await createWorld();
  await world.json("--tenant", "acme", "alias", "set", "quick", "openai/gpt-5", "--tenant", "other");
  expect(await world.json("alias", "list", "--tenant", "other")).toMatchObject([{ name: "quick" }]);
});

test("a long time may be given in seconds, and one past a century is refused by name", () => {
  expect(parseTimeSpan("604800s")).toBe(parseTimeSpan("1w"));
  expect(() => parseTimeSpan("999999w")).toThrow("100 years");
});

test("a refused key is named, and a later prompt's cost does not pass for the job's", async () => {
  const world = await createWorld({ model: ["Hi."] });
  const key = world.env.TEST_KEY;
  world.env.TEST_KEY = "sk-wrong";
  const first = await world.run(script(step.model()));
  expect(first.finished.error?.message).toMatch(/401[^]*stored secret TEST_KEY/);

  world.env.TEST_KEY = key;
  const { stdout } = await world.oz0("job", "send", first.job, script(step.model()));
  expect(stdout).toMatch(/^\$ gpt-5: .* in this run$/m);
});

test("a second Ctrl-C frees the terminal from a node that has stopped answering", async () => {
  const world = await createWorld();
  const node = await serve(world);
  Object.assign(world.env, { OZ0_URL: node.url, OZ0_TOKEN: node.admin.token });
  const run = world.startRun(script(step.say("On."), step.hang()));
  await run.waitFor("text");
  node.process.child.kill("SIGSTOP");
  await eventually(() => {
    run.child.kill("SIGINT");
    expect(run.code).toBe(130);
  });
  expect(run.stderr).toContain("may still be running");
});
