import type { SpendRow } from "../api/types.ts";

export type Day = Pick<SpendRow, "key" | "calls" | "cost_usd" | "known_cost_usd">;

const DAY_MS = 86_400_000;

/** The last `length` days in UTC, oldest first, also those with no calls. */
export function lastDays(rows: SpendRow[], length: number, now: number): Day[] {
  const byDay = new Map(rows.map((row) => [row.key, row]));
  // The node's clock may be a day ahead of this one.
  const end = Math.max(now, Date.parse(rows.at(-1)?.key ?? "") || 0);
  return Array.from({ length }, (_, index) => {
    const key = new Date(end - (length - 1 - index) * DAY_MS).toISOString().slice(0, 10);
    return byDay.get(key) ?? { key, calls: 0, cost_usd: 0, known_cost_usd: 0 };
  });
}

export function sumDays(days: Day[]): Pick<Day, "cost_usd" | "known_cost_usd"> {
  const known = days.reduce((sum, day) => sum + day.known_cost_usd, 0);
  return { known_cost_usd: known, cost_usd: days.some((day) => day.cost_usd === null) ? null : known };
}

/** The top of the axis: a round amount whose half is round too, and at least two cents. */
export function axisTop(days: Day[]): number {
  const most = Math.max(0.02, ...days.map((day) => day.known_cost_usd));
  const unit = 10 ** Math.floor(Math.log10(most));
  return unit * [1, 2, 4, 6, 8, 10].find((step) => step * unit >= most)!;
}
