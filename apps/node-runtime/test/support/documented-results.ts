import { readFileSync } from "node:fs";
import { expect } from "vitest";
import type { Check } from "../../src/verify/judge.ts";

const kindsByWord = { command: "execute", edit: "edit", read: "read", search: "search", fetch: "fetch" };

/** The tables of `harness verify` results say yes exactly where the harness's real checks all do. */
export function expectDocumented(harness: string, checks: Check[]): void {
  const isHarness = (cell: string) => cell.startsWith(`\`${harness}\``);
  const byRow = readTable("README.md");
  const row = byRow.find(([first]) => isHarness(first!))!;
  const [heads, ...byColumn] = readTable("docs/agents.md");
  const claims = [
    ...byRow[0]!.map((claim, column) => [claim, row[column]!] as const).slice(1),
    ...byColumn.map((cells) => [cells[0]!, cells[heads!.findIndex(isHarness)]!] as const),
  ];
  for (const [claim, cell] of claims) {
    const results = checks.filter((check) => isAbout(check, claim)).map(({ result }) => result);
    expect([...new Set(results)], claim).toEqual(cell === "yes" ? ["yes"] : []);
  }
}

function isAbout({ check, kind }: Check, claim: string): boolean {
  if (!claim.startsWith("Asks before")) return check === claim.toLowerCase();
  const kinds = Object.entries(kindsByWord).filter(([word]) => claim.includes(word));
  return check === "asks first" && kinds.some(([, named]) => named === kind);
}

function readTable(page: string): string[][] {
  const text = readFileSync(new URL(`../../../../${page}`, import.meta.url), "utf8");
  const table = text
    .split("\n\n")
    .find((block) => block.startsWith("|") && block.includes("Obeys a refusal"))!;
  const rows = table.split("\n").filter((line) => !line.startsWith("|-"));
  return rows.map((line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}
