import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { whyNotBranch } from "../src/light/index.ts";

test("a name passes as a branch only if git takes it, and reads it as no option or refspec", () => {
  const part = fc.constantFrom(
    "a",
    "b",
    "é",
    "x1",
    "/",
    ".",
    "-",
    "+",
    ":",
    "@",
    "{",
    "*",
    " ",
    ".lock",
    "\n",
  );
  const names = fc.sample(fc.string({ unit: part, maxLength: 4 }), { numRuns: 300 });
  const accepted = [...new Set(names)].filter((name) => whyNotBranch(name) === undefined);
  expect(accepted.length).toBeGreaterThan(20);
  const isValid = (name: string) => spawnSync("git", ["check-ref-format", `refs/heads/${name}`]).status === 0;
  expect(accepted.filter((name) => /^[-+]/.test(name) || !isValid(name))).toEqual([]);
});
