import assert from "node:assert/strict";
import { interleave, type Sample } from "../measure.ts";
import { goal, table } from "../report.ts";
import { createSite, type Site } from "./site.ts";

export type Times = Record<"ms" | "cpuMs", number>;

export interface Front<Case> {
  /** What the product defines. Each needs a case. */
  names: string[];
  /** Those whose work is the same at any size, and those whose input or output grows. */
  flat: Record<string, Case>;
  growing: Record<string, Case>;
  /** Those that another suite times, with its name. */
  elsewhere?: Record<string, string>;
  measure(site: Site, one: Case, name: string): Promise<Times>;
  floor(this: void): Promise<Times>;
}

const MOST_GROWTH = { flat: 2, growing: 10 };

/** Times each case of a front at the usual size and at ten times that, beside its floor. `BENCH_ONLY` picks cases. */
export async function compareSizes<Case>(open: (sites: Site[]) => Promise<Front<Case>>): Promise<void> {
  const [usual, larger] = [await createSite(1), await createSite(10)];
  try {
    const front = await open([usual, larger]);
    const covered = { ...front.flat, ...front.growing, ...front.elsewhere };
    assert.deepEqual(
      front.names.filter((name) => !(name in covered)),
      [],
      "These have no case.",
    );

    // The flat cases come last, since they leave the most jobs behind.
    for (const kind of ["growing", "flat"] as const) {
      const rows: Record<string, Sample> = {};
      for (const [name, one] of Object.entries(front[kind])) {
        if (!new RegExp(process.env.BENCH_ONLY ?? "").test(name)) continue;
        const at = (site: Site) => () => front.measure(site, one, name);
        const { floor, small, large } = await interleave(
          { floor: front.floor, small: at(usual), large: at(larger) },
          Number(process.env.BENCH_ROUNDS ?? 3),
        );
        rows[name] = {
          ms: small.ms,
          "CPU ms": small.cpuMs,
          "over floor": small.cpuMs / floor.cpuMs,
          "larger over floor": large.cpuMs / floor.cpuMs,
          "larger over usual": large.cpuMs / small.cpuMs,
        };
      }
      table(`Work that is ${kind}, with ratios of CPU time`, rows);
      const ranked = Object.entries(rows).map(([name, row]) => ({ name, growth: row["larger over usual"]! }));
      const [worst] = ranked.sort((a, b) => b.growth - a.growth);
      if (worst)
        goal(`the most growth at ten times the size (${worst.name})`, worst.growth, MOST_GROWTH[kind]);
    }
    for (const [name, suite] of Object.entries(front.elsewhere ?? {}))
      console.log(`For ${name}, see the suite ${suite}.`);
  } finally {
    await Promise.all([usual.close(), larger.close()]);
  }
}
