import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { matchAnyPart, matchesEveryPart } from "../src/shell/match-command.ts";
import { readCommandLine } from "../src/shell/read-command.ts";

const signs = [
  ...`; && || | |& & &> ' " \\ \\' \\\n \` $( $ $' $" \${ \${x- $[ $(( ( ) (( )) [ ] } , # = ! * <<< < \r \t \n`.split(
    " ",
  ),
  ..."good bad x eval time command coproc [[ ]] { if then fi".split(" ").map((word) => `${word} `),
  ..." | |x|x=|bad|; bad |\nbad |$(bad)|`bad`|<<x\n|<<'x'\n|\nx\n".split("|"),
];
const pairs = [
  ...`'…' "…" $'…' $"…" \`…\` $(…) $((…)) $[…] \${x-…} \${x#…} \${x[…]} (…) ((…)) {…,x} <(…) x=(…) @(…) #…\n`.split(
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

/** For each line, the calls that a real shell makes. Both names are functions, and no program can be found. */
function findCalls(shell: string, lines: string[]): string[][][] {
  const cwd = mkdtempSync(`${tmpdir()}/oz0-shell-`);
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const script = String.raw`
    PATH=/nonexistent; index=0; gap=$(printf '\2')
    note() { said=$index; for word do said=$said$gap$word; done; printf '%s\1' "$said" >&3; }
    good() { note good "$@"; }; bad() { note bad; }
    for line do (set --; eval "$line") 3>&1 >/dev/null 2>&1 </dev/null; index=$((index + 1)); done; printf 'end\1'`;
  const { stdout } = spawnSync(shell, ["-c", script, shell, ...lines], {
    cwd,
    encoding: "utf8",
    timeout: 50_000,
  });
  const notes = stdout.split("\x01").map((note) => note.split("\x02"));
  expect(notes.some(([first]) => first === "end")).toBe(true);
  const calls = lines.map((): string[][] => []);
  for (const [index, ...words] of notes.slice(0, -1)) calls[Number(index)]?.push(words);
  return calls;
}

describe.each(["sh", "bash"])("in a real %s", (shell) => {
  test("no line that passes a rule against a program runs it", () => {
    const passed = lines.filter(
      (line) => line.includes("bad") && matchAnyPart(readCommandLine(line), [["bad"]]) === "no",
    );
    const calls = findCalls(shell, ["bad", ...passed]);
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
