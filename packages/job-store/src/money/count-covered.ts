import { type Expression, type RawBuilder, sql } from "kysely";
import type { Queries } from "../database.ts";
import { saturate } from "./amounts.ts";
import { findRoot } from "./find-root.ts";
import { periodAround } from "./periods.ts";
import type { Cap } from "./tables.ts";
import { toScope } from "./scope.ts";

type Coverage = Pick<Cap, "tenant" | "job" | "agent" | "provider">;

/** Adds up from the charges what a cap's running total must start at. */
export async function countSpent(queries: Queries, cap: Omit<Cap, "spent" | "reserved">): Promise<number> {
  const amount = cap.unit === "tokens" ? sql`input_tokens + output_tokens` : sql`nano_usd`;
  const covered = await filterCovered(queries, cap);
  let charges = queries
    .selectFrom(cap.per === "day" || cap.per === "month" ? "daily_spend" : "charges")
    .select(sumOf(amount).as("sum"))
    .where((where) => where.and(covered));
  if (cap.per) {
    const { start, end } = periodAround(cap.per, cap.period);
    charges = charges.where("time", ">=", start).where("time", "<", end);
  }
  return saturate(Number((await charges.executeTakeFirstOrThrow()).sum));
}

export async function countReserved(queries: Queries, cap: Coverage & Pick<Cap, "unit">): Promise<number> {
  const covered = await filterCovered(queries, cap);
  const { sum } = await queries
    .selectFrom("reservations")
    .select(sumOf(sql.ref(cap.unit === "tokens" ? "tokens" : "nano_usd")).as("sum"))
    .where((where) => where.and(covered))
    .executeTakeFirstOrThrow();
  return saturate(Number(sum));
}

/** The columns that pick out the calls of a scope, or of a job; a root job stands for its colleagues too. */
export async function filterCovered(queries: Queries, coverage: Coverage) {
  const { tenant, job } = coverage;
  if (job === "") return { tenant, ...toScope(coverage) };
  const root = await findRoot(queries, tenant, job);
  return root === job ? { tenant, root } : { tenant, root, job };
}

/** As text, which every driver returns whatever its size. */
export function sumOf(amount: Expression<unknown>): RawBuilder<string> {
  return sql`cast(coalesce(sum(${amount}), 0) as text)`;
}
