import { describe, expect, test } from "vitest";
import type { Hook } from "../src/index.ts";
import { askAboutAll, no, openSession, run, verdict, yes } from "./helpers/open-session.ts";

const rule = (decision: "deny" | "ask" | "approve", ...command: string[]): Hook => ({
  name: "rule",
  tools: ["*.execute"],
  match: { command },
  decision,
});

describe("a deny rule", () => {
  const setup = { hooks: [rule("deny", "rm", "git push *", "git reset --hard")] };

  test.each([
    "rm -r build",
    "ls && rm x",
    "ls; rm x",
    "ls\nrm x",
    "ls | rm x",
    "ls & rm x",
    "ls # c\nrm x",
    "(rm x)",
    "{ rm x; } > log",
    "if true; then rm x; fi",
    "for f in *; do rm $f; done",
    "f() { rm x; }; f",
    "echo $(rm x)",
    'echo "`rm x`"',
    "echo ${X:-$(rm x)}",
    "echo $((1 + $(rm x)))",
    "cat <(rm x)",
    "cat <<E\n$(rm x)\nE",
    "X=$(rm x)",
    "echo > $(rm x)",
    "X=1 rm x",
    "/bin/rm x",
    "../../bin/rm x",
    "$HOME/bin/rm x",
    "'rm' x",
    'r""m x',
    "\\rm x",
    "r\\\nm x",
    "$'\\x72m' x",
    "! time rm x",
    "sh -c 'rm x'",
    "/bin/bash -o pipefail -lc 'ls; rm x'",
    "sh -c \"sh -c 'rm x'\"",
    "env rm x",
    "env a.b=1 rm x",
    "flock lock --command 'rm x'",
    "/usr/bin/env -i -u A B=1 rm x",
    "sudo -u root -- rm x",
    "sudo env nice -n 5 rm x",
    "timeout -s KILL 5 rm x",
    "flock lock -c 'rm x'",
    "command rm x",
    "exec rm x",
    "ls | xargs rm",
    "ls | xargs -0 -I {} rm {}",
    "find . -name x -exec rm {} \\;",
    "eval 'rm x'",
    "trap 'rm x' EXIT",
    "watch -n 1 rm x",
    "sh -c '((rm x))'",
    "echo $[\nrm x ]",
    "ls &>log rm x",
    "[[ a || rm == x ]]",
    "echo $'\\'; rm x; echo \\''",
    "noglob rm x",
    "a=1 nocorrect rm x",
    "repeat 2 rm x",
    "emulate sh -c 'rm x'",
    "git push",
    "git -C sub --no-pager push origin",
    "git reset HEAD~1 --hard",
  ])("refuses %j", async (command) => expect(await verdict(setup, run(command))).toBe("refused"));

  test.each(
    [
      "$CMD x",
      "$(echo rm) x",
      "{rm,x}",
      "{rm,\r} x",
      "/bin/r? x",
      "/bin/r* x",
      "git $VERB",
      "echo push | xargs git",
      'sh -c "$LINE"',
      "sh -c '\"$@\"' - x",
      "echo rm x | sh",
      "sh <<E\nrm x\nE",
      "bash /dev/stdin",
      ". <(echo rm x)",
      "eval $LINE",
      "env -S 'rm x'",
      "sudo -s",
      "alias ls=rm",
      "echo 'unclosed",
      "r\0m x",
      "echo $(('$(rm x)'))",
      "echo ${a['`rm x`']}",
      "echo ${a[{#`rm x`;,b}]}",
      "cat <<E\n${a-'$(rm x)}",
      "a=(`rm x`)b",
      "=rm x",
      "git push}\\\n",
      "echo $((] ; rm x))",
      "rm$= x",
      "ls &!rm x",
      "ls &>log $CMD x",
      "git push\\",
      "env =rm x",
      "{rm x}",
      "1=a rm x",
      ">! log rm x",
      "$=a rm x",
      "echo $~a",
      "echo *(e:'rm x':)",
      "echo ${a:-.(+rm)}",
      "echo $a['$(rm x)']",
      `${"env ".repeat(5000)}ls`,
      `${"$(".repeat(5000)}ls${")".repeat(5000)}`,
      `echo ${"a".repeat(2 ** 20)}`,
    ].map((command) => [command.slice(0, 30), command]),
  )("leaves %j to a person", async (_name, command) =>
    expect(await verdict(setup, run(command))).toBe("asked"),
  );

  test.each([
    "ls -l",
    "echo rm",
    "echo 'rm x; rm y'",
    "ls # rm x",
    "cat <<'E'\n$(rm x)\nE",
    "rmdir x",
    "git rm x",
    "timeout 5 git rm x",
    "env A=1 git rm x",
    "command -v rm",
    "git stash push",
    "git reset --soft HEAD",
    'git commit -m "$(date)"',
    "echo $HOME > out",
    "[ -f x ] && ls *.ts",
    '[[ -f x && $a == "$b" ]] && ((n++))',
    "npm test &>log; printf $'a\\n'",
    "a=$(echo 'b' $(date))",
    "bash scripts/test.sh",
    "find . -name rm",
    "echo === a ===; [ a = b ] || test a == b",
    `grep -E '^a$|$=b' x; echo "\${a:-$(date)}" \${b:-$((1 + 2))}`,
    "cat >Makefile <<'E'\n== a\nall: a\n\tcc $^ $+x -o $@\nE",
    "echo $((${#a[@]} + b[1]))",
    "find . -type f -exec wc -l {} +",
  ])("lets %j through", async (command) => expect(await verdict(setup, run(command))).toBe("allowed"));

  test("reads a command given as a list of words", async () => {
    expect(await verdict(setup, { kind: "execute", rawInput: { command: ["bash", "-lc", "rm x"] } })).toBe(
      "refused",
    );
    expect(await verdict(setup, run("git", { args: ["push"] }))).toBe("refused");
  });
});

describe("an approve rule", () => {
  const setup = { agent: askAboutAll, hooks: [rule("approve", "npm test", "git diff *", "cat *.md")] };

  test.each([
    "npm test",
    "  npm   'test' ",
    'npm "test" # again',
    "git diff",
    "git diff --stat 'a b' src/*.ts",
    "git diff '$(x)'",
    "git diff HEAD@{1}..HEAD '{a,b}'",
    "npm test && git diff HEAD; cat a.md | cat b.md\nnpm test",
  ])("approves %j", async (command) => expect(await verdict(setup, run(command))).toBe("allowed"));

  test.each([
    "npm test --prefix /",
    "npm testx",
    "'npm test'",
    "npm t*",
    "cat a.md b",
    "cat *.md",
    "npm test && rm x",
    "npm test\nrm x",
    "npm test\rrm x",
    "npm test | sh",
    "npm test &",
    "git diff $(rm x)",
    "git diff `rm x`",
    'git diff "$X"',
    "git diff $\\\nX",
    "git diff <(npm test)",
    "git diff ~",
    "git diff {a,b}",
    "git diff ={},b}",
    "git diff $'a'",
    "git diff > x",
    "git diff 2>&1",
    "git diff <<< x",
    "X=1 npm test",
    "PATH=.; npm test",
    "npm() { rm x; }; npm test",
    "./npm test",
    "/tmp/npm test",
    "env npm test",
    "sudo npm test",
    "xargs git diff",
    "sh -c 'npm test'",
    "git -c core.pager=x diff",
    "git diff 'unclosed",
    "# nothing",
  ])("leaves %j to a person", async (command) => expect(await verdict(setup, run(command))).toBe("asked"));

  test("does not reach outside the workdir", async () => {
    expect(await verdict(setup, run("npm test", { cwd: "sub" }))).toBe("allowed");
    expect(await verdict(setup, run("npm test", { cwd: "sub/../.." }))).toBe("asked");
  });

  test.each(["edit", "other", undefined, "exec"])(
    "is not fooled by a command in a call of kind %s",
    async (kind) => {
      const hooks = [{ ...rule("approve", "npm test"), tools: ["*"] }];
      expect(await verdict({ agent: askAboutAll, hooks }, { ...run("npm test"), kind })).toBe("asked");
    },
  );

  test("with a pattern that can never match is an error", () => {
    expect(() => openSession({ hooks: [rule("deny", "curl * | sh")] })).toThrow(/Hook rule.*can never match/);
  });
});

describe("a command prefix", () => {
  test.each([
    ["npm test -- -t login", "npm test"],
    ["git diff HEAD", "git diff"],
    ["pnpm run build --watch", "pnpm run build"],
    ["python3 -m pytest -x", "python3 -m pytest"],
    ["ls -la src", "ls"],
    ["./gradlew test", "./gradlew test"],
    ...[
      "sh -c ls",
      "/usr/bin/python3.12 x.py",
      "node x.js",
      "npx vitest",
      "npm exec x",
      "uv run x",
      "env ls",
      "sudo ls",
      "find .",
      "rm x",
      "printf a",
      "test -f a",
      "git",
      "git -c a=b diff",
      "ls > x",
      "ls && pwd",
      "X=1 ls",
    ].map((command) => [command, undefined]),
  ])("offered for %j is %j", async (command, prefix) => {
    const session = openSession({ agent: askAboutAll, answer: no });
    await session.ask(run(command!));
    expect(session.questions.map((question) => question.prefix)).toEqual([prefix]);
  });

  test("spares the person later commands that start with it, and no others", async () => {
    const session = openSession({ agent: askAboutAll, answer: { ...yes, prefix: "npm test" } });
    const commands = ["npm test", "npm test -- a", "npm test; rm x", "npm test $(x)", "npm testx", "npm i"];
    for (const command of commands) await session.ask({ toolCallId: command, ...run(command) });
    expect(session.questions.map(({ call }) => call.command)).toEqual(commands.toSpliced(1, 1));
    expect(session.decisions[1]).toMatchObject({ allowed: true, by: "hook" });
  });

  test("survives a restart, and overrules neither a hook nor the tenant", async () => {
    const setup = { agent: askAboutAll, approvedPrefixes: ["npm test"] };
    expect(await verdict(setup, run("npm test"))).toBe("allowed");
    expect(await verdict({ ...setup, hooks: [rule("ask", "npm")] }, run("npm test"))).toBe("asked");
    expect(await verdict({ ...setup, tenant: { requires_approval: ["*"] } }, run("npm test"))).toBe("asked");
  });
});
