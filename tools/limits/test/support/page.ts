import { readFileSync } from "node:fs";
import { describe, expect, type TestContext, test } from "vitest";
import { lacksCap } from "./cap.ts";

/** Passes a limit, and returns either the refusal, which must name it, or the most that was let through. */
export type Trial = (limit: number, context: TestContext) => Promise<string | number>;

const units: Record<string, number> = { KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30 };

/** Tests each row of the page's table under a heading. A row without a trial fails, as does a trial without a row. */
export function testLimits(heading: string, trials: Record<string, Trial>): void {
  const rows = readTables().get(heading)!;
  test("the rows and the trials are the same", () => expect(Object.keys(trials)).toEqual([...rows.keys()]));
  describe.skipIf(lacksCap)(`${heading} (needs prlimit)`, () => {
    for (const [what, limit] of rows) {
      test(what, async (context) => {
        const outcome = await trials[what]!(limit, context);
        expect(typeof outcome === "number" ? [outcome] : figuresIn(outcome), String(outcome)).toContain(
          limit,
        );
      });
    }
  });
}

/** The limits by heading and row, in bytes where they are sizes. */
export function readTables(): Map<string, Map<string, number>> {
  const page = readFileSync(new URL("../../../../docs/limits.md", import.meta.url), "utf8");
  const tables = new Map<string, Map<string, number>>();
  for (const section of page.split(/^## /m)) {
    const [heading, ...lines] = section.split("\n");
    const rows = lines.filter((line) => line.startsWith("|")).slice(2);
    if (rows.length > 0) tables.set(heading!, new Map(rows.map(readRow)));
  }
  return tables;
}

function readRow(row: string): [string, number] {
  const [, what, limit] = row.split("|");
  return [what!.trim(), figuresIn(limit!)[0]!];
}

function figuresIn(text: string): number[] {
  return Array.from(
    text.matchAll(/\b(\d+(?:,\d{3})*)\b(?: (\w+))?/g),
    ([, digits, unit = ""]) => Number(digits!.replaceAll(",", "")) * (units[unit] ?? 1),
  );
}
