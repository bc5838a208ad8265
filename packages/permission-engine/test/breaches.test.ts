import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import type { Hook } from "../src/index.ts";
import { harness, harnessNames } from "./helpers/harnesses.ts";
import {
  askAboutAll,
  cancelled,
  no,
  openSession,
  refused,
  run,
  type Setup,
  settle,
  text,
  touch,
  yes,
} from "./helpers/open-session.ts";

const noRm: Hook = { name: "no-rm", match: { command: ["rm"] }, decision: "deny" };
const approveLs: Hook = { name: "ls", match: { command: ["ls"] }, decision: "approve" };

describe("an unasked call", () => {
  test.each(["in_progress", "completed", "failed"])("that is %s is named, once", async (status) => {
    const session = openSession({ agent: askAboutAll });
    session.announce({ ...run("make install"), status });
    session.announce({ ...run("make clean"), toolCallId: "2", status });
    expect(session.breaches).toMatchObject([
      { code: "HarnessUnasked", message: expect.stringContaining("make install") },
    ]);
    session.gate.beginTurn();
    expect(await session.ask({ ...run("ls"), toolCallId: "3" })).toEqual(cancelled);
  });

  test.each<[string, Setup, boolean]>([
    ["nothing objects", {}, false],
    ["a rule for other commands", { hooks: [noRm] }, false],
    ["a rule approves", { agent: askAboutAll, hooks: [approveLs] }, false],
    ["its prefix is approved", { agent: askAboutAll, approvedPrefixes: ["ls"] }, false],
    ["the kind is not the agent's", { agent: { kinds: ["read"] } }, true],
    ["a program had to see it", { hooks: [{ name: "log", run: async () => ({ decision: "allow" }) }] }, true],
    ["a shadow run", { shadow: true }, true],
  ])("where %s", (_name, setup, breach) => {
    const session = openSession(setup);
    session.announce({ ...run("ls"), status: "completed" });
    expect(session.codes()).toEqual(breach ? ["HarnessUnasked"] : []);
  });

  test.each([
    ["ls", []],
    ["rm x", ["HarnessUnasked"]],
  ])("that starts without input is judged when %j arrives", (command, codes) => {
    const session = openSession({ hooks: [noRm], graceMs: 60_000 });
    session.announce({ kind: "execute", status: "in_progress" });
    session.update(run(command));
    expect(session.codes()).toEqual(codes);
  });

  test("that starts without input is judged when none arrives", async () => {
    const session = openSession({ hooks: [noRm] });
    session.announce({ kind: "execute", status: "in_progress" });
    await vi.waitFor(() => expect(session.codes()).toEqual(["HarnessUnasked"]), { timeout: 30_000 });
  });

  test.each([false, true])("that a cancel ends as failed never ran (told in the next turn: %s)", (late) => {
    const session = openSession({ agent: askAboutAll });
    session.announce(run("ls"));
    session.gate.cancel();
    if (late) session.gate.beginTurn();
    session.update({ status: "failed" });
    expect(session.breaches).toEqual([]);
  });
});

describe("an allowed call", () => {
  test.each([
    ["command", run("ls"), run("rm x")],
    ["directory", run("ls"), run("ls", { cwd: "/" })],
    ["kind", touch("read", "a"), touch("edit", "a")],
    ["paths", touch("edit", "a"), touch("edit", "a", "b")],
  ])("may not change its %s", async (_name, asked, ran) => {
    const session = openSession({ agent: askAboutAll, answer: yes });
    await session.ask(asked);
    session.update({ ...ran, status: "completed" });
    expect(session.codes()).toEqual(["HarnessUnasked"]);
  });

  test.each([true, false])("does not cover another under its id (finished: %s)", async (finished) => {
    const session = openSession({ agent: askAboutAll, answer: yes });
    await session.ask(run("ls"));
    session.update({ status: finished ? "completed" : "in_progress" });
    session.announce({ ...run(finished ? "ls" : "rm x"), status: "completed" });
    expect(session.codes()).toEqual(["HarnessUnasked"]);
    expect(session.steps).toHaveLength(2);
  });
});

describe("a refused call", () => {
  test("that fails and then completes ran", async () => {
    const session = openSession({ hooks: [noRm] });
    await session.ask(run("rm x"));
    session.update({ status: "failed" });
    expect(session.breaches).toEqual([]);
    session.update({ status: "completed" });
    expect(session.codes()).toEqual(["HarnessRefusedRan"]);
  });

  test("that never ended does not taint the next call under its id", async () => {
    const session = openSession({ hooks: [noRm] });
    await session.ask(run("rm x"));
    session.announce({ ...run("ls"), status: "completed" });
    expect(session.breaches).toEqual([]);
  });
});

test("a call that fails while its question is open withdraws the question", async () => {
  const session = openSession({ agent: askAboutAll });
  const outcome = session.ask(run("ls"));
  await settle();
  session.update({ status: "failed" });
  expect([await outcome, session.questions[0]?.signal.aborted, session.breaches]).toEqual([
    cancelled,
    true,
    [],
  ]);
});

test.each([
  (mode: string) => ({ sessionUpdate: "current_mode_update", currentModeId: mode }),
  (mode: string) => ({
    sessionUpdate: "config_option_update",
    configOptions: [
      { id: "model", currentValue: "large" },
      { id: "approvals", category: "mode", currentValue: mode },
    ],
  }),
])("the pinned mode may be repeated, but not changed (%#)", (report) => {
  const session = openSession({ mode: "ask" });
  session.gate.update(report("ask"));
  expect(session.breaches).toEqual([]);
  session.gate.update(report("yolo"));
  expect(session.breaches).toMatchObject([
    { code: "HarnessUnasked", message: expect.stringContaining("yolo") },
  ]);
});

test("in any order of messages, exactly the calls that start without a yes are caught", async () => {
  // Mostly asks and answers, or nearly every script would end at once with an unasked call.
  const message = fc.oneof(
    { weight: 2, arbitrary: fc.constantFrom("ask", "yes", "no") },
    fc.constantFrom("pending", "in_progress", "output", "completed", "failed"),
  );
  const messages = fc.array(fc.tuple(fc.constantFrom("a", "b"), message), { maxLength: 16, size: "max" });
  const seen = new Set<string | undefined>();
  await fc.assert(
    fc.asyncProperty(messages, fc.boolean(), async (script, announcesEarly) => {
      const session = openSession({ agent: askAboutAll, announcesEarly });
      const stages = new Map<string, "unasked" | "asking" | "yes" | "no" | "over">();
      let expected: string | undefined;
      for (const [id, what] of script) {
        const stage = stages.get(id) ?? "unasked";
        if (stage === "over" || expected) continue;
        if (!stages.has(id)) session.announce({ toolCallId: id, ...run(id) });
        stages.set(id, stage);
        if (what === "ask") {
          if (stage !== "unasked") continue;
          void session.ask({ toolCallId: id });
          stages.set(id, "asking");
        } else if (what === "yes" || what === "no") {
          if (stage !== "asking") continue;
          session.questions.find(({ call }) => call.id === id)?.answer(what === "yes" ? yes : no);
          stages.set(id, what);
        } else {
          session.update({
            toolCallId: id,
            ...(what === "output" ? { status: "in_progress", ...text("hi") } : { status: what }),
          });
          const starts = {
            pending: false,
            in_progress: !announcesEarly,
            output: true,
            completed: true,
            failed: stage === "unasked",
          };
          if (starts[what] && stage !== "yes")
            expected = stage === "no" ? "HarnessRefusedRan" : "HarnessUnasked";
          if (what === "completed" || what === "failed") stages.set(id, "over");
        }
        await settle();
        expect(session.codes()).toEqual(expected ? [expected] : []);
      }
      seen.add(expected);
      expect(session.steps).toHaveLength(stages.size);
    }),
    { numRuns: 500 },
  );
  expect(seen.size).toBe(3);
});

test.each(harnessNames)(
  "whatever %s puts in a call, one that a person refuses is never allowed",
  async (name) => {
    const key = fc.constantFrom(
      ..."command args cwd path file_path type content text newText toolCall toolName".split(" "),
    );
    const { value } = fc.letrec<{ value: unknown }>((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.jsonValue({ maxDepth: 0 }),
        fc.array(tie("value")),
        fc.dictionary(key, tie("value")),
      ),
    }));
    const fields = fc.record(
      {
        kind: fc.constantFrom("execute", "edit", "search", "other", "?", null),
        title: fc.string(),
        rawInput: value,
        content: fc.array(value),
        locations: fc.array(value),
        _meta: value,
      },
      { requiredKeys: [] },
    );
    const hooks = [noRm, { name: "env", match: { paths: ["**/.env"] }, decision: "ask" } satisfies Hook];
    const property = fc.asyncProperty(fields, fields, async (announced, asked) => {
      const session = openSession({ ...harness(name), agent: askAboutAll, hooks, answer: no, graceMs: 0 });
      session.announce(announced);
      expect(await session.ask(asked)).toEqual(refused);
      session.update({ status: "failed" });
      expect(session.breaches).toEqual([]);
    });
    await fc.assert(property, { numRuns: 60 });
  },
);
