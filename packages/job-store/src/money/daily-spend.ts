import { type RawBuilder, sql } from "kysely";
import { engineOf, statement } from "../database.ts";
import { saturate } from "./amounts.ts";
import { periodAround } from "./periods.ts";
import type { ChargeRow, DailySpend } from "./tables.ts";

export const DAY_KEY = ["tenant", "time", "agent", "provider", "model"] as const;
export const DAY_SUMS = [
  "input_tokens",
  "output_tokens",
  "nano_usd",
  "estimated",
  "calls",
  "unpriced",
] as const;

/** Sorted by their key, so that two transactions never wait for each other's rows. */
export function sumByDay(charges: readonly ChargeRow[]): DailySpend[] {
  const days = new Map<string, DailySpend>();
  for (const day of charges.map(toDailySpend)) {
    const key = JSON.stringify(DAY_KEY.map((column) => day[column]));
    const earlier = days.get(key);
    if (earlier) for (const sum of DAY_SUMS) day[sum] = saturate(day[sum] + earlier[sum]);
    days.set(key, day);
  }
  return [...days.keys()].sort().map((key) => days.get(key)!);
}

function toDailySpend(charge: ChargeRow): DailySpend {
  const { tenant, time, agent, provider, model, input_tokens, output_tokens, nano_usd, estimated } = charge;
  return {
    tenant,
    agent,
    provider,
    model,
    input_tokens,
    output_tokens,
    estimated,
    time: periodAround("day", time).start,
    nano_usd: nano_usd ?? 0,
    calls: 1,
    unpriced: nano_usd === null ? 1 : 0,
  };
}

export const addToDay = statement<DailySpend>()((queries, value) => {
  const least = sql.raw(engineOf(queries) === "sqlite" ? "min" : "least");
  const add = (sum: string) =>
    sql`${least}(${sql.id("daily_spend", sum)} + ${sql.id("excluded", sum)}, ${sql.lit(Number.MAX_SAFE_INTEGER)})`;
  return queries
    .insertInto("daily_spend")
    .values(toFields([...DAY_KEY, ...DAY_SUMS], value))
    .onConflict((conflict) => conflict.columns(DAY_KEY).doUpdateSet(toFields(DAY_SUMS, add)));
});

function toFields<Name extends string>(names: readonly Name[], toValue: (name: Name) => RawBuilder<unknown>) {
  return Object.fromEntries(names.map((name) => [name, toValue(name)])) as Record<Name, RawBuilder<never>>;
}
