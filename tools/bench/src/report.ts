import type { Sample } from "./measure.ts";

export const missedGoals: string[] = [];

export function table(title: string, rows: Record<string, Sample>): void {
  console.log(`\n${title}`);
  const rounded = (sample: Sample) =>
    Object.fromEntries(Object.entries(sample).map(([field, value]) => [field, Number(value.toPrecision(3))]));
  console.table(Object.fromEntries(Object.entries(rows).map(([name, sample]) => [name, rounded(sample)])));
}

export function goal(title: string, value: number, atMost: number): void {
  const met = value <= atMost;
  if (!met) missedGoals.push(title);
  console.log(`${met ? "met   " : "MISSED"} ${title}: ${value.toFixed(2)} (at most ${atMost.toFixed(2)})`);
}
