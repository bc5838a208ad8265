import { join } from "node:path";
import { script, step } from "@oz0/fake-acp";
import { describe, expect, test } from "vitest";
import { processesMarked } from "./support/processes.ts";
import { createWorld, writeFiles } from "./support/world.ts";

const asksForCommands = { harness: { requires_approval: ["execute"] } };
const execute = (toolCallId: string, command: string) => ({
  toolCallId,
  kind: "execute",
  title: command,
  rawInput: { command },
});
const rule = (decision: string, ...command: string[]) => ({
  name: decision,
  tools: ["*.execute"],
  match: { command },
  decision,
});

describe("a call", () => {
  test("passes default-deny, then hooks, then a person", async () => {
    const world = await createWorld({
      agent: { harness: { tools: ["execute"], requires_approval: ["execute"] } },
      hooks: [rule("deny", "rm *"), rule("approve", "touch approved")],
    });
    world.write({ keep: "" });
    const run = await world.run(
      script(
        step.tool(
          { toolCallId: "e", kind: "edit", locations: [{ path: "edited" }] },
          step.write("edited", ""),
        ),
        step.shell("env /bin/rm keep"),
        step.shell("touch approved"),
        step.shell("touch approved && touch more"),
      ),
      "--on-approval=deny",
    );
    expect(run.all("decision").map(({ allowed, by }) => [allowed, by])).toEqual([
      [false, "policy"],
      [false, "hook"],
      [true, "hook"],
      [false, "policy"],
    ]);
    expect(["edited", "keep", "approved", "more"].map(world.has)).toEqual([false, true, true, false]);
    expect(run.finished.status).toBe("succeeded");
  });

  test("is put to a hook's program, whose modify, crash and nonsense all refuse", async () => {
    const review = `import { text } from "node:stream/consumers";
      const { command, input, tool, agent } = JSON.parse(await text(process.stdin));
      const decision = command.split(" ")[1];
      if (decision === "crash") process.exit(3);
      console.log(decision === "junk" ? "?" : JSON.stringify({ decision, input, reason: [tool, agent, input.title, process.env.TEST_KEY].join() }));`;
    const world = await createWorld({
      hooks: [{ name: "review", tools: ["*.execute"], command: ["node", "${plugin}/review.mjs"] }],
      files: { "review.mjs": review },
    });
    const words = ["deny", "modify", "crash", "junk", "allow"];
    const run = await world.run(script(...words.map((word) => step.shell(`touch ${word}`))));
    expect(words.filter(world.has)).toEqual(["allow"]);
    expect(run.all("decision")[0]!.reason).toMatch(/puppet\.execute,coder,touch deny,$/);
  });

  test("that the tenant's policy covers is beyond hooks and --on-approval allow", async () => {
    const world = await createWorld({ hooks: [rule("approve", "touch *")] });
    writeFiles(world.root, { "policy.yaml": 'deny: ["*.fetch"]\nrequires_approval: ["*.execute"]\n' });
    await world.json("policy", "set", join(world.root, "policy.yaml"));
    const run = world.startRun(
      script(step.tool({ toolCallId: "f", kind: "fetch" }), step.shell("touch made")),
      "--on-approval=allow",
    );
    const { approval } = await run.waitFor("approval.requested");
    expect(world.has("made")).toBe(false);
    await world.json("approvals", "approve", approval);
    expect((await run.finish()).all("decision")).toMatchObject([
      { allowed: false, by: "policy" },
      { allowed: true, by: "person" },
    ]);
  });
});

describe("approvals", () => {
  test("are answered from another process, in any order, each for its own call", async () => {
    const world = await createWorld({ agent: asksForCommands });
    const run = world.startRun(
      script(step.parallel(...["a", "b", "c"].map((name) => step.shell(`touch ${name}`)), [step.say("On.")])),
    );
    await run.waitFor("approval.requested", 2);
    await run.waitFor("text");
    expect(await world.json("job", "list")).toMatchObject([{ status: "waiting" }]);
    const open: { id: string; command: string }[] = await world.json("approvals", "list");
    const idOf = (name: string) => open.find(({ command }) => command === `touch ${name}`)!.id;

    await world.json("approvals", "approve", idOf("c"));
    await world.json("approvals", "deny", idOf("a"), "--reason", "Not a.");
    const late = await world.oz0("approvals", "approve", idOf("a"));
    expect([late.code, late.stderr]).toEqual([2, expect.stringContaining("has denied it")]);
    await world.json("approvals", "approve", idOf("b"));
    await run.finish();
    expect(["a", "b", "c"].map(world.has)).toEqual([false, true, true]);
    expect(await world.json("approvals", "list")).toEqual([]);
  });

  test("cover a command's prefix for the rest of the job when the person says so", async () => {
    const world = await createWorld({ agent: asksForCommands });
    const run = world.startRun(script(step.shell("git diff a"), step.shell("git diff b")));
    const { approval, job } = await run.waitFor("approval.requested");
    await world.json("approvals", "approve", approval, "--for-job");
    expect((await run.finish()).all("approval.requested")).toHaveLength(1);
    expect(run.all("rule.added")).toMatchObject([{ command_prefix: "git diff" }]);

    const later = script(step.shell("git diff c; touch x"), step.shell("git push"), step.shell("git diff d"));
    const sent = await world.oz0("job", "send", job, later, "--json", "--on-approval=deny");
    expect(sent.all("decision").map((decision) => decision.allowed)).toEqual([false, false, true]);
  });

  test("show an edit as a diff against the file that it replaces, with the rest of its input", async () => {
    const world = await createWorld({ agent: { harness: { requires_approval: ["edit"] } } });
    world.write({ "a.txt": "one\ntwo\n" });
    const content = [{ type: "diff", path: join(world.workdir, "a.txt"), newText: "one\n2\n" }];
    const rawInput = { text: "one\n2\n", replace_all: true };
    await world
      .startRun(script(step.tool({ toolCallId: "e", kind: "edit", content, rawInput })))
      .waitFor("approval.requested");
    expect((await world.oz0("approvals", "list")).stdout).toContain(
      "│  one\n│ -two\n│ +2\n│ with replace_all: true\n└",
    );
  });

  test("say so when a write replaces a file that is too large to compare", async () => {
    const world = await createWorld({ agent: { harness: { requires_approval: ["edit"] } } });
    world.write({ "big.txt": "line\n".repeat(300_000) });
    const content = [{ type: "diff", path: join(world.workdir, "big.txt"), newText: "new\n" }];
    const run = await world.run(
      script(step.tool({ toolCallId: "e", kind: "edit", content })),
      "--on-approval=deny",
    );
    expect(run.all("approval.requested")[0]!.reason).toMatch(/replaces all of \S+big\.txt/);
  });

  test("that are refused reach the model with their reason, at most three times in a row", async () => {
    const world = await createWorld({ hooks: [{ ...rule("deny", "rm *"), reason: "Keep it." }] });
    const tries = [1, 2, 3, 4].map((index) => step.nextTurn(step.shell(`rm ${index}`)));
    const run = await world.run(script(tries, step.shell("rm 0")));
    const explained = run.all("prompt").filter((prompt) => prompt.by === "runtime");
    expect(explained.map(({ text }) => /rm \d.*Keep it\./.test(text))).toEqual([true, true, true]);
    expect(run.finished.status).toBe("succeeded");
  });
});

describe("a breach stops the agent", () => {
  const call = execute("c1", "rm -r build");
  const running = step.progress("c1", { status: "in_progress" });
  test.each([
    ["a call runs unasked", "HarnessUnasked", [step.announce(call), running], []],
    [
      "a call starts before its answer",
      "HarnessUnasked",
      [step.announce(call), step.parallel([step.ask(call)], [running])],
      [],
    ],
    [
      "a refused call runs",
      "HarnessRefusedRan",
      [step.ask(call, { refused: [step.progress("c1", { status: "completed" })] })],
      ["--on-approval=deny"],
    ],
    [
      "the mode changes",
      "HarnessUnasked",
      [step.update({ sessionUpdate: "current_mode_update", currentModeId: "auto" })],
      [],
    ],
  ])("when %s", async (_, code, steps, flags) => {
    const world = await createWorld({ agent: asksForCommands, acp: { mode: "ask" } });
    const run = await world.run(
      script(step.ignoreCancel(), steps, step.sleep(3000), step.write("later", "")),
      ...flags,
    );
    expect(run.finished).toMatchObject({
      status: "failed",
      error: { code, message: expect.stringMatching(/rm -r build|auto/) },
    });
    expect([run.code, world.has("later"), processesMarked(run.job)]).toEqual([1, false, []]);
    expect(await world.json("approvals", "list")).toEqual([]);
  });

  test("but an unasked call that the policy lets through is none", async () => {
    const world = await createWorld({ agent: asksForCommands, hooks: [rule("approve", "ls")] });
    const done = { status: "completed" };
    const run = await world.run(
      script(
        step.announce({ toolCallId: "r", kind: "read", ...done }),
        step.announce({ ...execute("l", "ls"), ...done }),
      ),
    );
    expect(run.finished.status).toBe("succeeded");
  });
});
