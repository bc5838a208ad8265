import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Gate, TerminalRequest } from "../src/index.ts";
import { quoteWords, readPlainWords } from "../src/shell/words.ts";
import { askAboutAll, no, openSession, run, settle, touch, yes } from "./helpers/open-session.ts";

async function afterAllowing(call: object) {
  const session = openSession({ agent: askAboutAll, answer: yes });
  await session.ask(call);
  return {
    ...session,
    async isGranted(request: (gate: Gate) => Promise<{ allowed: boolean }>) {
      const { allowed } = await request(session.gate);
      return allowed && session.questions.length === 1;
    },
  };
}

const read = (path: string) => (gate: Gate) => gate.readFile({ path });
const write = (path: string) => (gate: Gate) => gate.writeFile({ path, content: "x" });

describe("a file request", () => {
  test.each([
    ["edit covers writing", "edit", write("/workdir/a"), true],
    ["edit covers a relative path", "edit", write("a"), true],
    ["edit covers reading", "edit", read("/workdir/a"), true],
    ["read covers reading", "read", read("/workdir/a"), true],
    ["read does not cover writing", "read", write("/workdir/a"), false],
    ["edit does not cover another file", "edit", write("/workdir/b"), false],
    ["edit does not cover a file below", "edit", write("/workdir/a/b"), false],
    ["delete does not cover writing", "delete", write("/workdir/a"), false],
    ["search does not cover reading", "search", read("/workdir/a"), false],
  ])("%s", async (_name, kind, request, granted) => {
    expect(await (await afterAllowing(touch(kind, "a"))).isGranted(request)).toBe(granted);
  });

  test("has no grant from a finished call, an earlier turn or a path added since", async () => {
    const finished = await afterAllowing(touch("edit", "a"));
    finished.update({ status: "completed" });
    expect(await finished.isGranted(write("a"))).toBe(false);
    const earlier = await afterAllowing(touch("edit", "a"));
    earlier.gate.beginTurn();
    expect(await earlier.isGranted(write("a"))).toBe(false);
    const added = await afterAllowing(touch("edit", "a"));
    added.update(touch("edit", "a", "b"));
    expect(await added.isGranted(write("b"))).toBe(false);
  });

  test("without a grant is a step of its own, shown with its content", async () => {
    const session = openSession({ agent: askAboutAll, answer: no });
    expect((await write("a")(session.gate)).allowed).toBe(false);
    expect(session.steps).toMatchObject([
      { tool: "acme.edit", diffs: [{ path: "/workdir/a", newText: "x" }] },
    ]);
  });

  test.each([
    [yes, []],
    [no, ["HarnessRefusedRan"]],
  ])("answered %j decides the pending call that it carries out", async (answer, codes) => {
    const session = openSession({ agent: askAboutAll, answer });
    session.announce(touch("edit", "a"));
    await write("a")(session.gate);
    session.update({ status: "completed" });
    expect(session.codes()).toEqual(codes);
    expect(session.steps).toHaveLength(1);
  });

  test("in any order and with any answers, only a call that claims a write that was refused is accused", async () => {
    const files = fc.constantFrom("a", "b", "c");
    const requests = fc.array(fc.tuple(files, fc.boolean()), { minLength: 1, maxLength: 5 });
    const property = fc.asyncProperty(requests, fc.boolean(), async (script, completes) => {
      const session = openSession({ agent: askAboutAll });
      const named = [...new Set(script.map(([file]) => file))];
      session.announce(touch("edit", ...named));
      for (const [index, [file, allowed]] of script.entries()) {
        const writing = write(file)(session.gate);
        await settle();
        session.questions[index]!.answer({ allowed });
        expect(await writing).toMatchObject({ allowed });
      }
      const isWritten = (name: string) => script.some(([file, allowed]) => file === name && allowed);
      const done = named.every(isWritten) && script.at(-1)![1];
      session.update({ status: completes ? "completed" : "failed" });
      expect(session.breaches).toHaveLength(completes && !done ? 1 : 0);
    });
    await fc.assert(property, { numRuns: 300 });
  });
});

describe("a terminal", () => {
  test.each<[string, TerminalRequest, boolean]>([
    ["echo a && echo b", { command: "echo a && echo b" }, true],
    ["echo a && echo b", { command: "/bin/bash", args: ["-c", "echo a && echo b"] }, true],
    ["git commit -m 'a b'", { command: "git", args: ["commit", "-m", "a b"] }, true],
    ["git commit -m 'a b'", { command: "git", args: ["commit", "-m", "a", "b"] }, false],
    ['git commit -m "a b"', { command: "git", args: ["commit", "-m", "a b"] }, false],
    ["echo a && echo b", { command: "echo", args: ["a", "&&", "echo", "b"] }, false],
    ["ls *", { command: "ls", args: ["*"] }, false],
    ["X=1 ls", { command: "X=1", args: ["ls"] }, false],
    ["'a;b'", { command: "a;b" }, false],
    ["ls", { command: "./sh", args: ["-c", "ls"] }, false],
    ["ls", { command: "python", args: ["-c", "ls"] }, false],
    ["ls", { command: "sh", args: ["-c", "ls; rm x"] }, false],
    ["ls", { command: "ls", cwd: "/workdir/sub" }, false],
    ["ls", { command: "ls", env: [{ name: "AGENT_SESSION_ID", value: "1" }] }, true],
    ["ls", { command: "ls", env: [{ name: "PATH", value: "." }] }, false],
    ["npm test", { command: "npm test", env: [{ name: "NODE_OPTIONS", value: "-r ./x.js" }] }, false],
  ])("after %j, %j is granted: %s", async (command, request, granted) => {
    expect(await (await afterAllowing(run(command))).isGranted((gate) => gate.terminal(request))).toBe(
      granted,
    );
  });

  test.each<[TerminalRequest, string]>([
    [{ command: "echo a && echo b" }, "echo a && echo b"],
    [{ command: "echo", args: ["a; b"] }, "echo 'a; b'"],
    [{ command: "sh", args: ["-c", "ls | wc"] }, "ls | wc"],
    [{ command: "ls", env: [{ name: "PATH", value: "." }] }, "export 'PATH=.'; ls"],
  ])("without a grant, %j is decided as %j", async (request, command) => {
    const session = openSession({ agent: askAboutAll, answer: no });
    await session.gate.terminal(request);
    expect(session.questions).toMatchObject([{ call: { tool: "acme.execute", command } }]);
  });
});

describe("words, against a real sh", () => {
  const unit = fc.constantFrom(..."abZ09 \t\r\n'\"\\$`*?[]{}~#!&|;<>()=,:%@+^-./é\u00a0日".split(""));
  const piece = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom("a", "-b=c", "é", " ", " ") },
    fc.string({ unit, maxLength: 4 }).map((value) => `'${value}'`),
    unit,
  );

  // One shell for all lines. Each is an argument list of `show`, and no program can be found.
  function readWithShell(lines: string[]): string[][] {
    const script = `PATH=/nonexistent; show() { printf '%s\\0' "$@"; printf '\\1'; }; for line do eval "$line"; done`;
    const output = execFileSync("sh", ["-c", script, "sh", ...lines], { encoding: "utf8" });
    return output
      .split("\x01")
      .slice(0, -1)
      .map((words) => words.split("\0").slice(0, -1));
  }

  test("the plain words of a line are those that it reads", () => {
    const lines = fc
      .sample(fc.array(piece, { maxLength: 8 }), { numRuns: 4000 })
      .map((pieces) => `show x ${pieces.join("")}`)
      .filter((line) => readPlainWords(line));
    expect(lines.length).toBeGreaterThan(1000);
    expect(lines.map((line) => readPlainWords(line)?.slice(1))).toEqual(readWithShell(lines));
  });

  test("quoted words come back unchanged", () => {
    const lists = fc.sample(fc.array(fc.string({ unit }), { minLength: 1, maxLength: 4 }), {
      numRuns: 1000,
    });
    expect(readWithShell(lists.map((words) => quoteWords(["show", ...words])))).toEqual(lists);
  });
});
