import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { matchAnyPart, matchesEveryPart } from "../src/shell/match-command.ts";
import { readCommandLine } from "../src/shell/read-command.ts";

const folder = mkdtempSync(`${tmpdir()}/oz0-shell-`);
afterAll(() => rmSync(folder, { recursive: true }));

const tokens = [
  "good",
  "good ",
  "bad",
  "; bad ",
  "\nbad ",
  "$(bad)",
  "`bad`",
  " ",
  " ",
  ";",
  "\n",
  "&&",
  "|",
  "'",
  '"',
  "\\",
  "`",
  "$(",
  "$",
  "${",
  "(",
  ")",
  "{ ",
  "}",
  "#",
  "=",
  "!",
  "x",
  "eval ",
];
const lines = fc
  .sample(fc.array(fc.constantFrom(...tokens), { maxLength: 6, size: "max" }), { numRuns: 500 })
  .map((parts) => `good ${parts.join("")}`);

/** The lines in which a real shell calls `bad`. Both names are functions, and no program can be found. */
function findBadLines(shell: string): string[] {
  const script = `
    PATH=/nonexistent; good() { :; }; bad() { echo "$index" >&3; }
    index=0; for line do (set --; eval "$line") 3>&1 >/dev/null 2>&1; index=$((index + 1)); done; echo end`;
  writeFileSync(`${folder}/run`, script);
  const output = spawnSync(shell, ["run", ...lines], { cwd: folder, encoding: "utf8", timeout: 50_000 })
    .stdout.trim()
    .split("\n");
  expect(output.pop()).toBe("end");
  return output.map((index) => lines[Number(index)]!);
}

test.each(["sh", "bash"])(
  "what runs a program in %s is never approved as another, nor passes a rule against it",
  (shell) => {
    const bad = findBadLines(shell);
    expect(bad.length).toBeGreaterThan(10);
    expect(bad.filter((line) => matchesEveryPart(readCommandLine(line), [["good", "*"]]))).toEqual([]);
    expect(bad.filter((line) => matchAnyPart(readCommandLine(line), [["bad"]]) === "no")).toEqual([]);
  },
);
