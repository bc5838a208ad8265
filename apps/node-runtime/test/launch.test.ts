import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { script, step } from "@oz0/fake-acp";
import { expect, test } from "vitest";
import { createWorld, program, type Setup } from "./support/world.ts";

const pre_tool_hook = { id: "id", tools: [{ when: { tool: "shell" }, kind: "execute", command: "command" }] };
const hooked: Setup = {
  acp: { calls: { pre_tool_hook } },
  env: { ASK: "${ask}" },
  agent: { harness: { requires_approval: ["execute"] } },
};
const ask = (input: string) => [step.run(`echo '${input}' | eval "$ASK"`), step.echo("answer")];
const call = (command: string) => JSON.stringify({ id: command, tool: "shell", command });
const answersOf = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("${ask} exits 0 only for an allowed call, and its channel goes with the session", async () => {
  const world = await createWorld(hooked);
  world.env.TMPDIR = world.root;
  const run = world.startRun(script(...[call("ls"), call("rm x"), "{}", "nonsense"].map(ask)));
  await world.json("approvals", "approve", (await run.waitFor("approval.requested")).approval);
  await world.json(
    "approvals",
    "deny",
    (await run.waitFor("approval.requested", 1)).approval,
    "--reason=Keep it.",
  );

  expect(answersOf((await run.finish()).text)).toEqual([
    { code: 0, output: "" },
    { code: 2, output: expect.stringContaining("Keep it.") },
    { code: 2, output: expect.stringContaining("cannot read") },
    { code: 2, output: expect.stringContaining("could not decide") },
  ]);
  expect(readdirSync(world.root).filter((name) => name.startsWith("oz0-ask-"))).toEqual([]);
});

test("${ask} refuses when the job is gone", async () => {
  const { root } = await createWorld();
  const args = [join(program, "../../dist/ask.mjs"), join(root, "socket")];
  expect(spawnSync(process.execPath, args, { input: call("ls") }).status).toBe(2);
});

test("acp.setup fills in settings that the agent then cannot change, and does not see the workdir", async () => {
  const setup = [
    "sh",
    "-c",
    'echo filled >> "$HOME/settings"; cat "$0/a.txt" >> "$HOME/settings"; true',
    "${workdir}",
  ];
  const world = await createWorld({ acp: { files: { settings: "written\n" }, setup } });
  world.write({ "a.txt": "seen" });
  const run = await world.run(
    script(step.run("(echo more >> ~/settings) 2>/dev/null; cat ~/settings"), step.echo("answer")),
  );
  expect(answersOf(run.text)).toEqual([{ code: 0, output: "written\nfilled\n" }]);
});

test("an agent whose acp.setup fails is not started", async () => {
  const world = await createWorld({ acp: { setup: ["sh", "-c", "echo No licence. >&2; exit 1"] } });
  const run = await world.run(script(step.write("started", "")));
  expect(run.finished.error).toMatchObject({
    code: "HarnessExited",
    message: expect.stringContaining("No licence."),
  });
  expect(world.has("started")).toBe(false);
});

test("a job names the programs that its harness uses and the user lacks, and goes on", async () => {
  const world = await createWorld({
    harness: { uses: { sh: "Get a shell.", "no-such-tool": "Get the tool." } },
  });
  const run = await world.run("Hi");
  expect(run.all("notice")).toMatchObject([{ text: "no-such-tool is not on your PATH. Get the tool." }]);
  expect(run.finished.status).toBe("succeeded");
});
