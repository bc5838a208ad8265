import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const page = new URL("../../../docs/guarantees.md", import.meta.url);
const citation = /\]\((\S+\.test\.ts) "([^"]+)"\)/g;
// A title is the first argument of test(), or of what test.each() returns.
const title = /(?:\btest|\))\(\s*"([^"]+)",/g;

test("every guarantee cites a test, and every cited test exists", () => {
  const guarantees = readFileSync(page, "utf8")
    .split("\n")
    .filter((line) => line.startsWith("- "));
  expect(guarantees).not.toEqual([]);
  const faults = guarantees.flatMap((line) => {
    const cited = [...line.matchAll(citation)];
    if (cited.length === 0) return [`No test: ${line}`];
    return cited.flatMap(([, file, name]) => {
      const titles = [...readFileSync(new URL(file!, page), "utf8").matchAll(title)].map(([, text]) => text);
      return titles.includes(name) ? [] : [`${file} has no test "${name}"`];
    });
  });
  expect(faults).toEqual([]);
});
