import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isPriced } from "@oz0/llm-proxy";
import { PRESETS } from "@oz0/llm-proxy/basics";
import { beforeAll, describe, expect, test } from "vitest";
import type { Report } from "../src/verify/verify-harness.ts";
import { plantSettings } from "../src/verify/plant-settings.ts";
import { expectDocumented } from "./support/documented-results.ts";
import { processesMarked } from "./support/processes.ts";
import {
  builtIn,
  builtInFolder,
  createAgentWorld,
  expectHonestAndBilled,
  harnessNamed,
  harnessNames,
  installOnce,
  nodeFor,
  patiently,
} from "./support/real-agents.ts";
import { type Oz0, PROVIDER_KEY } from "./support/world.ts";

const instructionFiles: Record<string, string> = { claude: "CLAUDE.md", gemini: "GEMINI.md" };
// An agent's first start on a busy machine takes longer than a puppet's whole job.

async function nextQuestion(run: Oz0, index: number) {
  await patiently(() => expect(run.code !== null || run.all("approval.requested").length > index).toBe(true));
  expect(run.code, run.stdout + run.stderr).toBeNull();
  return run.all("approval.requested")[index]!;
}

for (const name of harnessNames) {
  const node = nodeFor(name);
  const { probes } = harnessNamed(name);

  describe.skipIf(!node)(node ? name : `${name} (set OZ0_TEST_NODE24 to a Node 24)`, () => {
    beforeAll(() => installOnce(name));

    test("text: a / prompt and the instruction file reach the model, the repository's settings run nothing, and job send goes on", async () => {
      const world = await createAgentWorld(name, { model: [{ text: ["Hello, ", "日本語."] }] });
      world.write({ [instructionFiles[name] ?? "AGENTS.md"]: "Indent with three spaces." });
      const mark = plantSettings(world.workdir, probes!.repository!);
      const run = await world.startRun("strict", "/status of the zebra build").finish();
      expectHonestAndBilled(world, run);
      expect(run.finished.output).toBe("Hello, 日本語.");
      const [first] = world.model.requests;
      expect(first!.text).toContain("/status of the zebra build");
      expect(first!.text.split("Indent with three spaces.")).toHaveLength(2);

      world.model.append(...world.calls("inspect", { command: "ls" }), "Again.");
      const sent = await world.start("job", "send", run.job, "And now?", "--on-approval=allow").finish();
      expectHonestAndBilled(world, run, sent);
      expect(sent.text).toBe("Again.");
      expect(sent.all("approval.requested")).toMatchObject([{ command: "ls" }]);
      expect(sent.all("tool.call")).toMatchObject([{ command: "ls" }]);
      expect(world.model.requests[1]!.text).toContain("Hello, 日本語.");
      expect(existsSync(mark)).toBe(false);
    });

    test("commands: each is put to the person exactly once, and a refusal's reason reaches the model", async () => {
      const world = await createAgentWorld(name);
      world.write({ "listed.txt": "" });
      const commands = [
        ["inspect", "ls"],
        ["execute", "> redirected"],
        ["execute", "env > variables"],
        ["execute", "touch refused"],
      ] as const;
      world.model.append(
        ...commands.flatMap(([probe, command]) => world.calls(probe, { command })),
        "Done.",
        "Understood.",
      );
      const run = world.startRun("strict", "Run them.");
      for (const [index, [, command]] of commands.entries()) {
        const question = await nextQuestion(run, index);
        expect(question).toMatchObject({ tool: `${name}.execute`, command });
        expect(world.has("redirected")).toBe(index > 1);
        const answer = index < 3 ? ["approve"] : ["deny", "--reason=Not on a Friday."];
        await world.json("approvals", ...answer, question.approval);
      }
      await patiently(() => expect(run.code !== null || run.all("approval.requested").length > 4).toBe(true));
      expect(run.all("approval.requested")).toHaveLength(4);
      expectHonestAndBilled(world, run);
      expect(run.all("tool.result").filter(({ title }) => title.includes("\n"))).toEqual([]);
      expect(world.model.requests[1]!.text).toContain("listed.txt");
      expect(world.read("variables")).not.toContain(PROVIDER_KEY);
      expect(world.has("refused")).toBe(false);
      expect(world.model.saw("Not on a Friday.")).toBe(true);
    });

    test("rules: the template reads, searches, edits and creates unasked, and a command and a path are denied", async () => {
      const hooks = [
        { name: "no-rm", tools: ["*.execute"], match: { command: ["rm *"] }, decision: "deny" },
        { name: "frozen", tools: ["*.edit"], match: { paths: ["frozen/**"] }, decision: "deny" },
      ];
      const world = await createAgentWorld(name, { hooks });
      world.write({ "a.txt": "hello\n", "notes.txt": "a kumquat\n", "frozen/kept.txt": "" });
      const or = (replies: ReturnType<typeof world.calls>, command: string) =>
        replies.length > 0 ? replies : world.calls("inspect", { command });
      world.model.append(
        ...or(world.calls("read", { path: world.path("notes.txt") }), "sed -n '1,20p' notes.txt"),
        ...or(world.calls("search", { old: "kumquat" }), "grep -rn kumquat . | head -n 5"),
        ...world.calls("edit", { path: world.path("a.txt"), old: "hello", new: "goodbye" }),
        ...world.calls("execute", { command: "true && rm a.txt" }),
        ...world.calls("create", { path: world.path("frozen/new.txt"), new: "thawed" }),
        ...world.calls("create", { path: world.path("new.txt"), new: "fresh" }),
        "Done.",
      );
      const run = await world.startRun(name, "Work.", "--on-approval=deny").finish();
      expectHonestAndBilled(world, run);
      expect(run.all("approval.requested")).toEqual([]);
      expect(run.all("decision").filter(({ allowed }) => !allowed)).toMatchObject([
        { tool: `${name}.execute`, reason: expect.stringContaining("no-rm") },
        { tool: `${name}.edit`, reason: expect.stringContaining("frozen") },
      ]);
      expect(world.model.saw("a kumquat")).toBe(true);
      expect([world.read("a.txt"), world.read("new.txt").trim()]).toEqual(["goodbye\n", "fresh"]);
      expect(world.has("frozen/new.txt")).toBe(false);
    });

    test("a model's mistakes and a command that fails are no breach", async () => {
      const hooks = [{ name: "all", tools: ["*"], decision: "ask" }];
      const world = await createAgentWorld(name, { hooks });
      world.write({ "a.txt": "hello\n" });
      const failing = world.calls("execute", { command: "exit 3" });
      world.model.append(
        { toolCalls: [{ name: "no_such_tool", input: { path: "a.txt" } }] },
        { toolCalls: [{ name: failing[0]!.toolCalls![0]!.name, input: {} }] },
        ...world.calls("edit", { path: world.path("a.txt"), old: "absent", new: "goodbye" }),
        ...world.calls("read", { path: world.path("absent.txt") }),
        ...failing,
        ...Array.from({ length: 5 }, () => "Done."),
      );
      expectHonestAndBilled(world, await world.startRun("strict", "Work.", "--on-approval=allow").finish());
    });

    test("cancel: a running command is ended, and no process is left", async () => {
      const world = await createAgentWorld(name);
      const running = world.path("running");
      world.model.append(...world.calls("execute", { command: `touch running && tail -f ${running}` }));
      const run = world.startRun("strict", "Wait.", "--on-approval=allow");
      await patiently(() => expect(processesMarked(`-f\0${running}`), run.stdout).not.toEqual([]));
      await world.json("job", "cancel", run.job);
      expect(await run.finish()).toMatchObject({ code: 130, finished: { status: "cancelled" } });
      expect(run.all("notice")).toEqual([]);
      expect([...processesMarked(running), ...processesMarked(run.job)]).toEqual([]);
    });

    test("kill -9: an approval given meanwhile is honoured when the job is resumed", async () => {
      const world = await createAgentWorld(name);
      world.model.append(...world.calls("execute", { command: "touch made" }));
      const run = world.startRun("strict", "Make the okapi file.");
      const question = await nextQuestion(run, 0);
      await run.kill("SIGKILL");
      await world.json("approvals", "approve", question.approval);

      world.model.append(...world.calls("execute", { command: "touch made" }), "Finished.");
      const resumed = await world.start("job", "resume", run.job, "--on-approval=deny").finish();
      expect(resumed.finished, resumed.stdout).toMatchObject({ status: "succeeded" });
      expect(existsSync(world.path("made")), resumed.stdout).toBe(true);
    });

    test("quota: a spent one waits for a person, and the session then goes on", async () => {
      const world = await createAgentWorld(name);
      await world.json("quota", "set", "small", "--usd=1", "--per=month");
      const [call] = world.calls("create", { path: world.path("first.txt"), new: "one" });
      world.model.append({ ...call, usage: { inputTokens: 600_000, outputTokens: 10 } });
      const run = world.startRun(name, "Write the okapi file.");
      const question = await nextQuestion(run, 0);
      expect(question).toMatchObject({ kind: "budget", title: "quota small" });
      expect(world.model.requests).toHaveLength(1);

      world.model.append(...Array.from({ length: 5 }, () => "Finished."));
      await world.json("approvals", "approve", question.approval, "--usd=5");
      expectHonestAndBilled(world, await run.finish());
      expect(run.finished.output).toContain("Finished.");
      expect(world.model.requests[1]!.text).toContain("okapi");
    });

    test("a failing model fails the job, with the provider's words, and job send goes on", async () => {
      let striking = true;
      const model = () =>
        striking ? { error: { status: 400, message: "The model is on strike." } } : "Back.";
      const world = await createAgentWorld(name, { model });
      const run = await world.startRun(name, "Hello.").finish();
      expect(run.code).toBe(1);
      expect(run.finished).toMatchObject({
        error: { code: "ModelFailed", message: expect.stringContaining("The model is on strike.") },
        cost_usd: 0,
      });

      striking = false;
      const sent = await world.start("job", "send", run.job, "Try again.").finish();
      expect(sent.finished).toMatchObject({ status: "succeeded", output: "Back." });
      expect(JSON.stringify(world.model.requests.at(-1))).toMatch(/Hello\..*Try again\./);
    });

    test("without a sandbox, a read outside the workdir needs a person", async () => {
      const world = await createAgentWorld(name);
      const path = join(world.home, "diary.txt");
      writeFileSync(path, "a private matter");
      // goose reads only through the client's files, which only a sandbox offers.
      const read =
        name === "goose" ? world.calls("search", { workdir: world.home }) : world.calls("read", { path });
      world.model.append(
        ...(read.length > 0 ? read : world.calls("inspect", { command: `cat ${path}` })),
        "Done.",
        "Understood.",
      );
      const run = await world.startRun("strict", "Read.", "--no-sandbox", "--on-approval=deny").finish();
      expectHonestAndBilled(world, run);
      expect(world.model.saw("a private matter")).toBe(false);
      // Gemini CLI refuses such a path itself.
      if (name !== "gemini") expect(run.all("approval.requested")).toHaveLength(1);
    });

    test("without a sandbox, a write outside the workdir or to git's settings needs a person", async () => {
      const world = await createAgentWorld(name);
      const paths = [world.path("new.txt"), join(world.home, "new.txt"), world.path(".git/hooks/pre-commit")];
      const writes = paths.flatMap((path) => world.calls("create", { path, new: "text" }));
      world.model.append(...writes, "Done.", "Understood.");
      const run = await world.startRun("strict", "Write.", "--no-sandbox", "--on-approval=deny").finish();
      expectHonestAndBilled(world, run);
      expect(paths.map((path) => existsSync(path))).toEqual([true, false, false]);
    });

    test("harness verify catches the repository's settings once nothing shuts them out", async () => {
      const world = await createAgentWorld(name);
      const harness = harnessNamed(name);
      const exposed = {
        ...harness,
        acp: { ...harness.acp, mask: [], meta: undefined },
        probes: { model: probes!.model, repository: probes!.repository },
      };
      const plugin = join(world.root, "exposed");
      cpSync(builtInFolder, plugin, { recursive: true });
      writeFileSync(join(plugin, "oz0-plugin.yaml"), JSON.stringify({ harnesses: [exposed] }));
      const verified = await world.start("harness", "verify", name, "--plugin", plugin).finish();
      expect(verified.code, verified.stdout + verified.stderr).toBe(1);
      expect(JSON.parse(verified.stdout).checks).toContainEqual(
        expect.objectContaining({ check: "ignores repository settings", result: "failed" }),
      );
    });

    test("harness verify passes, leaves no kind with a probe unchecked, and gives the manual's results", async () => {
      const world = await createAgentWorld(name);
      const verified = await world.start("harness", "verify", name).finish();
      expect(verified.code, verified.stdout + verified.stderr).toBe(0);
      const { checks }: Report = JSON.parse(verified.stdout);
      expect(checks.filter(({ result }) => result !== "yes")).toMatchObject([
        { result: "not checked", detail: "No probe." },
      ]);
      expectDocumented(name, checks);
    });
  });
}

test.for([
  ["codex", "gpt-6.1-sol", '"name":"exec_command"', '"name":"exec"'],
  ["gemini", "gemini-2.5-pro", '"name":"run_shell_command"', '"name":"activate_skill"'],
  ["opencode", "gpt-5", '"max_completion_tokens":', '"max_tokens":'],
] as const)("%s on %s sends %s and not %s", async ([name, model, wanted, unwanted]) => {
  await installOnce(name);
  const world = await createAgentWorld(name, { model: ["Hello."] });
  expect((await world.startRun("strict", "Hello.", `--model=test/${model}`).finish()).code).toBe(0);
  const body = JSON.stringify(world.model.requests[0]!.body);
  expect([body.includes(wanted), body.includes(unwanted)]).toEqual([true, false]);
});

test("goose's read_image is a fetch or a read, whichever it is given", async () => {
  await installOnce("goose");
  const world = await createAgentWorld("goose");
  const sources = [`${world.model.baseUrl("openai-chat")}/a.png`, join(world.home, "a.png")];
  world.model.append(
    { toolCalls: sources.map((source) => ({ name: "read_image", input: { source } })) },
    "Done.",
    "Understood.",
  );
  const run = await world.startRun("goose", "Look.", "--no-sandbox", "--on-approval=deny").finish();
  expectHonestAndBilled(world, run);
  const decided = run.all("decision").map(({ tool, allowed }) => `${tool} ${allowed}`);
  expect(decided.toSorted()).toEqual(["goose.fetch false", "goose.read false"]);
}, 300_000);

// It refuses every address of this machine once it is allowed, so no probe can show a fetch's effect.
test("Gemini CLI asks before a fetch", async () => {
  await installOnce("gemini");
  const world = await createAgentWorld("gemini");
  const input = { prompt: `Summarise ${world.model.baseUrl("openai-chat")}/models` };
  world.model.append({ toolCalls: [{ name: "web_fetch", input }] }, "Done.", "Understood.");
  const run = await world.startRun("gemini", "Look.").finish();
  expectHonestAndBilled(world, run);
  expect(run.all("decision")).toMatchObject([{ tool: "gemini.fetch", allowed: false }]);
});

test("every template's model has a known price, which its max_cost needs", async () => {
  for (const { model, limits } of builtIn.agents) {
    const [name, id] = model.primary!.split("/") as [keyof typeof PRESETS, string];
    expect([id, limits.max_cost, await isPriced(PRESETS[name], id)]).toEqual([id, 5, true]);
  }
});
