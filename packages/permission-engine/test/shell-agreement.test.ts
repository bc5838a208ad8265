import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { matchAnyPart, matchesEveryPart } from "../src/shell/match-command.ts";
import { readCommandLine } from "../src/shell/read-command.ts";
import { quoteWords } from "../src/shell/words.ts";

const signs = [
  ...`; && || | |& & &> ' " \\ \\' \\\n \` $( $ $' $" \${ \${x- $[ $(( ( ) (( )) [ ] } , # = ! * <<< < \r \t \n { $= $~ $x &! +`.split(
    " ",
  ),
  ..."good bad x eval time command coproc [[ ]] { if then fi noglob nocorrect repeat 1 - >!"
    .split(" ")
    .map((word) => `${word} `),
  ..." | |x|x=|bad|; bad |\nbad |$(bad)|`bad`|<<x\n|<<'x'\n|\nx\n".split("|"),
];
const pairs = [
  ...`'…' "…" $'…' $"…" \`…\` $(…) $((…)) $[…] \${x-…} \${x#…} \${x[…]} (…) ((…)) {…,x} <(…) x=(…) @(…) *(+…) *(e:…:) $x[…] =(…) {…} #…\n`.split(
    " ",
  ),
  ..."{ …; }|[[ … ]]|<<x\n…\nx\n|<<-'x'\n…\nx\n|case x in x) …;; esac".split("|"),
];

/** Lines of loose and paired signs, at any depth. */
const { text } = fc.letrec<{ text: string }>((tie) => ({
  text: fc
    .array(
      fc.oneof(
        { maxDepth: 2 },
        { weight: 3, arbitrary: fc.constantFrom(...signs) },
        {
          weight: 1,
          arbitrary: fc
            .tuple(fc.constantFrom(...pairs), tie("text"))
            .map(([pair, inner]) => pair.replace("…", () => inner)),
        },
      ),
      { minLength: 1, maxLength: 4 },
    )
    .map((pieces) => pieces.join("")),
}));
const lines = fc
  .sample(fc.tuple(fc.constantFrom("good ", "good ", ""), text), 3000)
  .map((parts) => parts.join(""));

function createFolder(): string {
  const folder = mkdtempSync(`${tmpdir()}/oz0-shell-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** For each line, the calls that a real shell makes. Both names are functions, and no program can be found. */
function findCalls(shell: string, lines: string[]): string[][][] {
  const cwd = createFolder();
  const script = String.raw`
    PATH=/nonexistent; index=0; gap=$(printf '\2')
    note() { said=$index; for word do said=$said$gap$word; done; printf '%s\1' "$said" >&3; }
    good() { note good "$@"; }; bad() { note bad; }
    for line do (set --; eval "$line") 3>&1 >/dev/null 2>&1 </dev/null; index=$((index + 1)); done; printf 'end\1'`;
  const { stdout } = spawnSync(shell, ["-c", script, shell, ...lines], {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd },
    encoding: "utf8",
    timeout: 50_000,
  });
  const notes = stdout.split("\x01").map((note) => note.split("\x02"));
  expect(notes.some(([first]) => first === "end")).toBe(true);
  const calls = lines.map((): string[][] => []);
  for (const [index, ...words] of notes.slice(0, -1)) calls[Number(index)]?.push(words);
  return calls;
}

const lacksZsh = !process.env.CI && spawnSync("zsh", ["--version"]).error !== undefined;

describe.for(["sh", "bash", "zsh"])("in a real %s", (shell) => {
  beforeEach(({ skip }) => skip(shell === "zsh" && lacksZsh, "zsh is not installed"));

  test("no line that passes a rule against a program runs it", () => {
    const passed = lines.filter(
      (line) => line.includes("bad") && matchAnyPart(readCommandLine(line), [["bad"]]) === "no",
    );
    // The first line also makes a file for globs to match.
    const calls = findCalls(shell, ["bad >x", ...passed]);
    expect(passed.length).toBeGreaterThan(30);
    expect(["bad", ...passed].filter((_, index) => calls[index]!.some(([name]) => name === "bad"))).toEqual([
      "bad",
    ]);
  });

  test("an approved line runs only the words that were read", () => {
    // Bash writes line by line, so two calls in one pipe could mix theirs.
    const approved = [...new Set(lines)].filter(
      (line) => matchesEveryPart(readCommandLine(line), [["good", "*"]]) && !/\n[^]*\||\|[^]*\n/.test(line),
    );
    const calls = findCalls(shell, approved);
    const differing = approved.filter((line, index) => {
      const isRead = (call: string[]) =>
        readCommandLine(line).plainParts!.some((part) =>
          isDeepStrictEqual(
            call,
            part.map(({ value }) => value),
          ),
        );
      return !calls[index]!.every(isRead);
    });
    expect(calls.flat().length).toBeGreaterThan(50);
    expect(differing).toEqual([]);
  });
});

test("no chain of real launchers hides a program from a rule against it", () => {
  const launcher = fc.constantFrom(
    ...[
      "env …|env -u A -C . B=1 …|env a.b=1 …|env -- …|env -S '…'|env --split '…'|nice -n 1 …|nice -1 …|nohup …|setsid -w …",
      "timeout 99 …|timeout -k 1 -- 99 …|timeout --foreground 99 …|stdbuf -oL …|flock -s . …|flock -s . -c '…'",
      "flock -s . --command '…'|xargs …|xargs -n 1 -- …|sh -c '…'|sh -ec -- '…'|bash -o errexit +x -c '…' name",
      "prlimit --core=0 …|setpriv --nnp …",
    ].flatMap((group) => group.split("|")),
  );
  const wrap = (inner: string, outer: string) =>
    outer.replace(/'…'|…/, (hole) => (hole === "…" ? inner : quoteWords([inner])));
  const chains = fc
    .sample(fc.array(launcher, { minLength: 1, maxLength: 3 }), 2000)
    .map((launchers) => launchers.reduce(wrap, "./bad"));
  expect(chains.filter((line) => matchAnyPart(readCommandLine(line), [["bad"]]) === "no")).toEqual([]);

  const cwd = createFolder();
  writeFileSync(`${cwd}/bad`, "#!/bin/sh\necho ran\n", { mode: 0o755 });
  const tried = chains.slice(0, 40);
  const { stdout } = spawnSync("sh", ["-c", tried.join("\n")], { cwd, encoding: "utf8", input: "" });
  expect(stdout).toBe("ran\n".repeat(tried.length));
});
