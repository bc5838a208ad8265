import { describe, expect, test, vi } from "vitest";
import { decisionKey, type Hook, type HookInput } from "../src/index.ts";
import {
  allowed,
  askAboutAll,
  cancelled,
  no,
  openSession,
  refused,
  run,
  type Setup,
  settle,
  touch,
  verdict,
  yes,
} from "./helpers/open-session.ts";

const rule = (decision: "allow" | "deny" | "ask" | "approve", more: object = {}): Hook => ({
  name: decision,
  decision,
  ...more,
});
const program = (answer: unknown, more: object = {}): Hook => ({
  name: "review",
  run: async () => answer,
  ...more,
});
const noRm = rule("deny", { tools: ["*.execute"], match: { command: ["rm"] }, reason: "Keep the files." });

describe("the order of deciding", () => {
  test.each<[string, Setup, string]>([
    ["nothing objects", {}, "allowed"],
    ["the agent lacks the kind", { agent: { kinds: ["read"] }, hooks: [rule("approve")] }, "refused"],
    ["the tenant denies it", { tenant: { allow: ["*"], deny: ["*.{execute,edit}"] } }, "refused"],
    ["the tenant allows others", { tenant: { allow: ["*.read"] } }, "refused"],
    ["the routine lists others", { routineTools: ["read"] }, "refused"],
    ["the routine lists it", { routineTools: ["execute"] }, "allowed"],
    ["allow is only no objection", { agent: askAboutAll, hooks: [rule("allow")] }, "asked"],
    ["approve stands in for the agent's person", { agent: askAboutAll, hooks: [rule("approve")] }, "allowed"],
    [
      "but not for the tenant's",
      { tenant: { requires_approval: ["acme.*"] }, hooks: [rule("approve")] },
      "asked",
    ],
    ["ask beats approve", { hooks: [rule("approve"), program({ decision: "ask" })] }, "asked"],
    ["deny beats ask", { hooks: [rule("ask"), program('{"decision":"deny"}\n')] }, "refused"],
    ["a program approves", { agent: askAboutAll, hooks: [program({ decision: "approve" })] }, "allowed"],
    ["a hook is for another agent", { hooks: [rule("deny", { agents: ["writer-*"] })] }, "allowed"],
    ["a hook is for another tool", { hooks: [rule("deny", { tools: ["*.edit"] })] }, "allowed"],
    ["a program is for other commands", { hooks: [program("", { match: { command: ["rm"] } })] }, "allowed"],
    ["modify refuses", { hooks: [program({ decision: "modify", input: {} })] }, "refused"],
    ["a shadow run", { shadow: true, agent: askAboutAll }, "refused"],
  ])("%s", async (_name, setup, expected) => expect(await verdict(setup, run("ls"))).toBe(expected));

  test("switch_mode must be listed", async () =>
    expect(await verdict({}, { kind: "switch_mode" })).toBe("refused"));

  test("a shadow run reads, and marks what it would have changed", async () => {
    const session = openSession({ shadow: true });
    expect(await session.ask(touch("read", "a"))).toEqual(allowed);
    expect(await session.ask({ toolCallId: "2", ...touch("edit", "a") })).toEqual(refused);
    expect(session.decisions.map(({ shadowed }) => shadowed)).toEqual([undefined, true]);
  });

  test.each([undefined, "Execute"])("the kind %s is not harmless", async (kind) => {
    expect(await verdict({ agent: { requiresApproval: ["edit"] } }, { kind })).toBe("asked");
    expect(await verdict({ agent: { kinds: ["read", "other"] } }, { kind })).toBe("asked");
    expect(await verdict({ hooks: [noRm] }, { ...run("rm x"), kind })).toBe("refused");
    expect(await verdict({ shadow: true }, { kind })).toBe("refused");
  });

  test("a command in a call of kind other is held to the rules for commands", async () => {
    expect(await verdict({ hooks: [noRm] }, { ...run("rm x"), kind: "other" })).toBe("refused");
    expect(await verdict({ agent: { kinds: ["other"] } }, { ...run("ls"), kind: "other" })).toBe("refused");
  });
});

describe("a hook program", () => {
  test.each(["", "ok", "null", "[]", { decision: "yes" }, { decision: "modify" }])(
    "that answers %j denies",
    async (answer) => {
      expect(await verdict({ hooks: [program(answer)] }, run("ls"))).toBe("refused");
    },
  );

  test("that crashes denies, saying why", async () => {
    const session = openSession({
      hooks: [{ name: "review", run: () => Promise.reject(new Error("timed out")) }],
    });
    await session.ask(run("ls"));
    expect(session.decisions).toMatchObject([
      { allowed: false, by: "hook", reason: expect.stringMatching(/review.*timed out/) },
    ]);
  });

  test("sees the normalised call, with the agent's title", async () => {
    const seen = vi.fn(async (_input: HookInput) => ({ decision: "allow" }));
    await openSession({ hooks: [{ name: "review", run: seen }] }).ask({
      ...touch("execute", "/workdir/a/../b"),
      ...run("ls", { title: "forged" }),
    });
    expect(seen.mock.calls[0]?.[0]).toEqual({
      tool: "acme.execute",
      kind: "execute",
      input: { command: "ls", title: "ls" },
      command: "ls",
      cwd: "/workdir",
      paths: ["b"],
      job: "job-1",
      agent: "coder",
    });
  });
});

describe("a person", () => {
  test.each<[string, Setup]>([
    ["agent", { agent: askAboutAll }],
    ["hook", { agent: askAboutAll, hooks: [rule("ask")] }],
    ["tenant", { agent: askAboutAll, hooks: [rule("ask")], tenant: { requires_approval: ["*"] } }],
  ])("is told when the %s asks, and an automatic yes never answers the tenant", async (requiredBy, setup) => {
    const session = openSession({ ...setup, answer: { ...yes, automatic: true } });
    await session.ask(run("ls"));
    expect(session.questions).toMatchObject([{ requiredBy }]);
    expect(session.decisions).toMatchObject([{ allowed: requiredBy !== "tenant", by: "policy" }]);
  });

  test("answers three open requests in any order while updates flow", async () => {
    const session = openSession({ agent: askAboutAll });
    const [a, b, c] = ["a", "b", "c"].map((id) => session.ask({ toolCallId: id, ...run(id) }));
    await settle();
    session.questions[2]?.answer(yes);
    expect(await c).toEqual(allowed);
    session.update({ toolCallId: "c", status: "completed" });
    session.questions[0]?.answer(no);
    expect(await a).toEqual(refused);
    session.gate.cancel();
    expect(await b).toEqual(cancelled);
    expect(session.questions[1]?.signal.aborted).toBe(true);
    expect(session.breaches).toEqual([]);
  });

  test("is asked anew when the call changes under the question", async () => {
    const session = openSession({ agent: askAboutAll, hooks: [noRm] });
    const outcome = session.ask(run("ls"));
    await settle();
    session.update(run("rm x"));
    session.questions[0]?.answer(yes);
    expect(await outcome).toEqual(refused);
  });

  test("is asked again under the same id", async () => {
    const session = openSession({ agent: askAboutAll, answer: yes });
    await session.ask(run("ls"));
    await session.ask(run("ls"));
    expect(session.questions).toHaveLength(2);
  });

  test("a key names the command and its directory, not the id or the title", async () => {
    const { announce } = openSession();
    const key = (fields: object) => decisionKey(announce(fields));
    expect(key({ ...run("ls"), toolCallId: "2", title: "List" })).toBe(key(run("ls")));
    expect(key(run("ls", { cwd: "sub" }))).not.toBe(key(run("ls")));
    expect(key({ kind: "fetch", rawInput: { a: 1, b: 2 } })).toBe(
      key({ kind: "fetch", rawInput: { b: 2, a: 1 } }),
    );
    expect(key({ kind: "fetch", rawInput: { a: 1 } })).not.toBe(key({ kind: "fetch", rawInput: { a: 2 } }));
  });
});

describe("a permission request", () => {
  test("that carries only an id is decided as the call that was announced", async () => {
    const session = openSession({ hooks: [noRm] });
    session.announce(run("rm -r build"));
    expect(await session.ask()).toEqual(refused);
    expect(session.decisions).toMatchObject([
      { reason: expect.stringContaining("Keep the files."), call: { title: "rm -r build" } },
    ]);
  });

  test("that nothing announced is one step, and no breach", async () => {
    const session = openSession({ agent: askAboutAll, answer: yes });
    await session.ask(run("ls"));
    session.update({ status: "completed" });
    expect([session.steps.length, session.decisions.length, session.breaches.length]).toEqual([1, 1, 0]);
  });

  test("with empty input waits for it", async () => {
    const session = openSession({ hooks: [noRm], graceMs: 60_000 });
    const outcome = session.ask({ kind: "execute", rawInput: {} });
    await settle();
    session.update(run("rm x"));
    expect(await outcome).toEqual(refused);
  });

  test.each([noRm, program({ decision: "allow" })])(
    "whose input never comes goes to a person, who is told",
    async (hook) => {
      const session = openSession({ hooks: [hook], answer: no });
      await session.ask({ kind: "execute", rawInput: {} });
      expect(session.questions[0]?.reason).toContain("input is unknown");
    },
  );

  test("never selects an always option", async () => {
    const offer = (...kinds: string[]) => ({ options: kinds.map((kind) => ({ kind, optionId: kind })) });
    const session = openSession({ hooks: [noRm] });
    expect(await session.ask(run("ls"), offer("allow_always", "reject_once"))).toMatchObject({
      optionId: "reject_once",
    });
    expect(await session.ask(run("rm x"), offer("allow_once", "reject_always"))).toEqual(cancelled);
    expect(session.decisions.map((decision) => decision.allowed)).toEqual([false, false]);
  });

  test("is answered only once its decision is stored", async () => {
    let store = () => {};
    const session = openSession({ onDecision: () => new Promise((resolve) => (store = resolve)) });
    const outcome = session.ask(run("ls"));
    expect(await Promise.race([outcome, settle()])).toBeUndefined();
    store();
    expect(await outcome).toEqual(allowed);
  });

  test("whose decision cannot be stored allows nothing", async () => {
    const session = openSession({ onDecision: () => Promise.reject(new Error("disk full")) });
    await expect(session.ask(run("ls"))).rejects.toThrow("disk full");
    session.update({ status: "completed" });
    expect(session.codes()).toEqual(["HarnessRefusedRan"]);
  });

  test("outside a turn is cancelled", async () => {
    const session = openSession();
    session.gate.endTurn();
    expect(await session.ask(run("ls"))).toEqual(cancelled);
  });
});

describe("a turn's end", () => {
  test("gives the reasons that the model has not seen, if its last call was refused", async () => {
    const session = openSession({ hooks: [noRm] });
    const { gate } = session;
    await session.ask(run("rm a"));
    await gate.terminal({ command: "rm b" });
    expect(gate.endTurn()).toMatchObject({
      lastCallRefused: true,
      unseenRefusals: [{ call: { command: "rm a" } }],
    });
    gate.beginTurn();
    await session.ask({ toolCallId: "2", ...run("rm c") });
    await session.ask({ toolCallId: "3", ...run("ls") });
    expect(gate.endTurn()).toEqual({ lastCallRefused: false, unseenRefusals: [] });
  });
});

describe("a tenant's tool", () => {
  const agent = { tools: ["jira.search", "jira.close"] };
  const call = (setup: Setup, tool = "jira.search") =>
    openSession({ agent, ...setup }).gate.tenantTool({
      id: "1",
      tool,
      input: { query: "a" },
      readOnly: tool === "jira.search",
    });
  const rewrite = (change: (query: string) => string): Hook => ({
    name: "rewrite",
    run: async ({ input }) => ({
      decision: "modify",
      input: { query: change((input as { query: string }).query) },
    }),
  });

  test.each<[Setup, string]>([
    [{ agent: {}, tenant: { deny: ["*"] } }, "The agent coder does not list"],
    [{ tenant: { deny: ["jira.*"] }, routineTools: [] }, "policy denies"],
    [{ routineTools: ["jira.close"], hooks: [rule("deny")] }, "routine does not list"],
    [{ hooks: [rule("deny")], shadow: true }, "hook deny"],
    [{ agent: { ...agent, requiresApproval: ["jira.*"] }, answer: no }, "by a person"],
  ])("is refused at the first step that objects: %j", async (setup, reason) => {
    expect((await call(setup)).decision).toMatchObject({
      allowed: false,
      reason: expect.stringContaining(reason),
    });
  });

  test("cannot pass for one of the agent's kinds", async () => {
    expect((await call({}, "acme.read")).decision.allowed).toBe(false);
  });

  test("is decided again with a hook's changed input", async () => {
    const strict: Hook = {
      name: "strict",
      run: async ({ input }) => ({ decision: JSON.stringify(input).includes("!") ? "deny" : "allow" }),
    };
    expect(await call({ hooks: [strict, rewrite((query) => `${query}b`)] })).toMatchObject({
      call: { input: { query: "ab" } },
      decision: { allowed: true },
    });
    expect((await call({ hooks: [strict, rewrite(() => "!")] })).decision.allowed).toBe(false);
  });

  test("is refused when hooks never agree", async () => {
    expect((await call({ hooks: [rewrite(() => "x"), rewrite(() => "y")] })).decision.reason).toContain(
      "kept changing",
    );
  });

  test("is stubbed in a shadow run unless it is read-only", async () => {
    expect((await call({ shadow: true })).stubbed).toBe(false);
    expect(await call({ shadow: true }, "jira.close")).toMatchObject({
      stubbed: true,
      decision: { allowed: true },
    });
  });

  test("that may already have run needs a person, for whom no hook stands in", async () => {
    const session = openSession({ agent, hooks: [rule("approve")] });
    const outcome = session.gate.tenantTool({ id: "1", tool: "jira.close", input: {}, mayHaveRun: true });
    await settle();
    session.questions[0]!.answer({ allowed: true, automatic: true });
    const reason = expect.stringContaining("may already have run");
    expect((await outcome).decision).toMatchObject({ allowed: false, reason });
  });

  test("that the agent gave up on is never allowed later", async () => {
    const session = openSession({ agent, hooks: [rule("ask")] });
    const caller = new AbortController();
    const outcome = session.gate.tenantTool({ id: "1", tool: "jira.close", input: {} }, caller.signal);
    await settle();
    caller.abort();
    session.questions[0]?.answer(yes);
    expect((await outcome).decision.allowed).toBe(false);
    await settle();
    expect(session.decisions).toEqual([]);
  });
});
