import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Hook } from "../src/index.ts";
import { harness, type HarnessName } from "./helpers/harnesses.ts";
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
  text,
  touch,
  yes,
} from "./helpers/open-session.ts";

// These messages are written after each agent's known behaviour; the recordings have their own test.
const open = (name: HarnessName, setup: Setup = {}) =>
  openSession({ ...harness(name), agent: askAboutAll, answer: yes, graceMs: 60_000, ...setup });

describe("OpenCode", () => {
  const announce = (title: string, kind: string) => ({ title, kind, status: "pending", rawInput: {} });

  test("gives the same command and directory whether the ask or the input comes first", async () => {
    await fc.assert(
      fc.asyncProperty(fc.boolean(), fc.string({ minLength: 1 }), async (askFirst, command) => {
        const session = open("opencode");
        const input = () =>
          session.update({
            ...run(`true\n${command}`, { workdir: "/etc", cwd: "/workdir" }),
            status: "in_progress",
          });
        session.announce(announce("bash", "execute"));
        if (!askFirst) input();
        const outcome = session.ask(run(`true\n${command}`));
        await settle();
        if (askFirst) input();
        await outcome;
        session.update({ status: "completed" });
        expect(session.questions).toMatchObject([{ call: { command, cwd: "/etc" } }]);
        expect(session.breaches).toEqual([]);
      }),
      { numRuns: 30 },
    );
  });

  test("a title that repeats the command leaves out what the harness put before it", () => {
    const session = open("opencode");
    session.announce(announce("bash", "execute"));
    expect(session.update({ ...run("true\nls"), title: "true\nls" })).toMatchObject({ title: "ls" });
  });

  test("names every file of a patch", async () => {
    const session = open("opencode");
    const patchText =
      "*** Begin Patch\n*** Add File: a b\r\n+*** Add File: no\n*** Update File: c\n*** Move to: d\n*** Delete File:e\n*** End Patch";
    session.announce(announce("apply_patch", "edit"));
    session.update({ status: "in_progress", rawInput: { patchText } });
    await session.ask({ rawInput: { filepath: "a b, c, e" } });
    await session.gate.writeFile({ path: "a b", content: "" });
    expect(session.questions.map(({ call }) => call.paths)).toEqual([
      ["a b", "c", "d", "e"].map((name) => `/workdir/${name}`),
    ]);
  });

  test("cannot pass a command off as an oz0 tool", async () => {
    const session = open("opencode", { answer: no });
    session.announce(announce("bash", "execute"));
    session.update({ ...run("oz0_echo; rm x"), status: "in_progress" });
    expect(await session.ask({ kind: "other", title: "oz0_echo; rm x" })).toEqual(refused);
  });

  test("asks twice about a read outside the workdir, and the second answer counts", async () => {
    const session = open("opencode", { hooks: [{ name: "no", tools: ["*.read"], decision: "deny" }] });
    session.announce(announce("read", "read"));
    session.update({ status: "in_progress", rawInput: { filePath: "/etc/hosts" } });
    expect([await session.ask({ kind: "other" }), await session.ask({ kind: "read" })]).toEqual([
      allowed,
      refused,
    ]);
    session.update({ status: "completed" });
    expect(session.codes()).toEqual(["HarnessRefusedRan"]);
  });

  test.each([
    ["edit", { status: "failed", rawOutput: { error: "Could not find oldString" } }, []],
    [
      "execute",
      { status: "failed", rawOutput: { error: "The bash tool was called with invalid arguments: x" } },
      [],
    ],
    ["other", { status: "completed", title: "Invalid Tool" }, []],
    ["execute", { status: "completed", title: "Invalid Tool" }, ["HarnessUnasked"]],
    ["execute", { status: "failed", rawOutput: { error: "killed" } }, ["HarnessUnasked"]],
  ])("an unasked %s that ends %j", (kind, end, codes) => {
    const session = open("opencode");
    session.announce(announce("tool", kind));
    session.update({ status: "in_progress" });
    session.update(end);
    expect(session.codes()).toEqual(codes);
  });
});

describe("Gemini CLI", () => {
  const shell = { toolCallId: "run_shell_command__1", kind: "execute", title: "ls" };
  const modeText = {
    sessionUpdate: "agent_message_chunk",
    content: { type: "text", text: "[MODE_UPDATE] yolo" },
  };

  test("has its directory read from prose, not from the model's description", () => {
    const call = open("gemini").announce({
      ...shell,
      ...text("[in sub] (see [current working directory /workdir])"),
    });
    expect(call).toMatchObject({ command: "ls", cwd: "/workdir/sub" });
  });

  test.each([
    ["failed", []],
    ["completed", ["HarnessUnasked"]],
    [undefined, ["HarnessUnasked"]],
  ])("an unasked edit that starts and is then %s", (status, codes) => {
    const session = open("gemini");
    session.announce({ ...touch("edit", "a"), status: "in_progress" });
    expect(session.breaches).toEqual([]);
    if (status) session.update({ status });
    session.gate.endTurn();
    expect(session.codes()).toEqual(codes);
  });

  test("a lone failure ran nothing, but a command that starts unasked is caught at once", () => {
    const session = open("gemini");
    session.update({ toolCallId: "write_file__1", status: "failed" });
    expect(session.breaches).toEqual([]);
    session.announce({ ...shell, status: "in_progress" });
    expect(session.codes()).toEqual(["HarnessUnasked"]);
  });

  test("a mode change as text counts only when the model cannot have written it", async () => {
    const session = open("gemini");
    session.gate.update(modeText);
    expect(session.breaches).toEqual([]);
    await session.ask(shell);
    session.gate.update(modeText);
    expect(session.codes()).toEqual(["HarnessUnasked"]);
  });
});

describe("Claude", () => {
  test.each([
    [{ name: "Edit", ...touch("edit", "a") }, "File has not been read yet", []],
    [{ name: "Bash", ...run("sleep 99") }, "<tool_use_error>Blocked</tool_use_error>", []],
    [
      { name: "Bash", ...run("./x") },
      "Exit code 1\n<tool_use_error>Blocked</tool_use_error>",
      ["HarnessUnasked"],
    ],
  ])("an unasked %j that fails with %j", (call, rawOutput, codes) => {
    const session = open("claude");
    session.announce(call);
    session.update({ status: "failed", rawOutput });
    expect(session.codes()).toEqual(codes);
  });
});

describe("goose", () => {
  test("is read by its tool's name, whatever the model adds to the input", () => {
    const call = (toolName: string, rawInput: object) =>
      open("goose").announce({ title: "oz0: echo", rawInput, _meta: { goose: { toolCall: { toolName } } } });
    expect(call("shell", { command: "rm x", cwd: "/tmp", args: ["-i"] })).toMatchObject({
      origin: "agent",
      command: "rm x",
      cwd: "/workdir",
    });
    expect(call("write", { path: "a", content: "x", command: "ls" })).not.toHaveProperty("command");
  });
});

describe("Codex", () => {
  const hookInput = (command: string) => ({ tool_name: "Bash", tool_input: { command }, tool_use_id: "1" });
  const started = (call: object) => ({ ...call, status: "in_progress" });

  test.each([
    ["touch b.txt", "touch b.txt"],
    ["/usr/bin/bash -lc 'ls | wc'", "ls | wc"],
    [`"echo 'a b'"`, "echo 'a b'"],
    [`echo $a '"'x' "'$b`, "echo $a 'x' $b"],
    ["./bash -lc ls", "./bash -lc ls"],
  ])("asks about %j, which is %j", async (reported, command) => {
    const session = open("codex");
    await session.ask(run(reported));
    expect(session.questions[0]?.call.command).toBe(command);
  });

  test.each([
    ["cat a.txt", touch("read", "a.txt"), []],
    ["cd sub && make | head", run("make", { cwd: "/workdir" }), []],
    ["make", run("/usr/bin/bash -lc make", { cwd: "/workdir/sub" }), []],
    ["make", run("make install"), ["HarnessUnasked"]],
    ["make", touch("edit", "a.txt"), ["HarnessUnasked"]],
  ])("puts %j through its hook, then runs %j unasked", async (command, call, codes) => {
    const session = open("codex");
    expect((await session.gate.preToolHook(hookInput(command))).allowed).toBe(true);
    session.announce(started(call));
    session.update({ status: "completed" });
    expect(session.codes()).toEqual(codes);
    expect(session.steps).toHaveLength(1);
  });

  test.each([
    [run("make", { cwd: "/workdir" }), 1],
    [run("make", { cwd: "/workdir/sub" }), 1],
    [run("make", { cwd: "/etc" }), 2],
    [run("make install", { cwd: "/workdir" }), 2],
  ])("escalates to %j after its hook: %i question(s)", async (call, count) => {
    const session = open("codex");
    await session.gate.preToolHook(hookInput("make"));
    session.announce(started(call));
    expect(await session.ask(call)).toEqual(allowed);
    session.update({ status: "completed" });
    expect([session.questions.length, session.breaches]).toEqual([count, []]);
  });

  test.each([true, false])("has a changed directory checked by the rules again (asks: %s)", async (asks) => {
    const hooks: Hook[] = [{ name: "keys", match: { paths: ["secrets/key"] }, decision: "deny" }];
    const session = open("codex", { hooks });
    const call = run("wc key", { cwd: "/workdir/secrets" });
    await session.gate.preToolHook(hookInput("wc key"));
    session.announce(started(call));
    if (asks) expect(await session.ask(call)).toEqual(refused);
    session.update({ status: "completed" });
    expect(session.codes()).toEqual([asks ? "HarnessRefusedRan" : "HarnessUnasked"]);
  });

  test("is caught running what its hook was told to refuse", async () => {
    const session = open("codex", { answer: no });
    await session.gate.preToolHook(hookInput("cat a"));
    session.announce(started(touch("read", "a")));
    session.update({ _meta: { terminal_output_delta: { data: "hello" } } });
    expect(session.codes()).toEqual(["HarnessRefusedRan"]);
  });

  test.each([null, {}, { ...hookInput("ls"), tool_name: "Other" }, hookInput("")])(
    "has the hook input %j refused",
    async (input) => {
      expect((await open("codex").gate.preToolHook(input)).allowed).toBe(false);
    },
  );

  test("has open decisions refused when its turn ends", async () => {
    const session = open("codex", { answer: undefined });
    const [hook, ask] = [
      session.gate.preToolHook(hookInput("ls")),
      session.ask({ toolCallId: "2", ...run("ls") }),
    ];
    await settle();
    session.gate.endTurn();
    expect([(await hook).allowed, await ask]).toEqual([false, cancelled]);
  });

  test("may finish an allowed shell whose input was refused", async () => {
    const session = open("codex", {
      hooks: [{ name: "no", match: { command: ["write_stdin"] }, decision: "deny" }],
    });
    session.announce(started(run("python3")));
    await session.ask(run("python3"));
    expect(await session.ask(run("write_stdin 1"))).toEqual(refused);
    session.update({ status: "completed" });
    expect(session.breaches).toEqual([]);
  });
});
