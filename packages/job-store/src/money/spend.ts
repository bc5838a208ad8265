import { type Expression, sql } from "kysely";
import type { Database } from "../database.ts";
import { toUsd } from "./amounts.ts";
import { filterCovered, sumOf } from "./count-covered.ts";
import { chargeLostCalls } from "./reservations.ts";

export interface Cost {
  /** Null when a call had no known price. */
  cost_usd: number | null;
  /** The cost of the calls that had one. */
  known_cost_usd: number;
  input_tokens: number;
  output_tokens: number;
  /** A call that used several models counts once for each. */
  calls: number;
  unpriced_calls: number;
  estimated_calls: number;
}

export type SpendGroup = "agent" | "model" | "day";

/** What has been charged. The calls of dead processes are charged first, so that no report misses them. */
export class Spend {
  readonly #database: Database;
  readonly #tenant: string;

  constructor(database: Database, tenant: string) {
    this.#database = database;
    this.#tenant = tenant;
  }

  /** A root job's cost includes its colleagues'. */
  async ofJob(job: string): Promise<Cost> {
    const covered = await filterCovered(this.#database.queries, {
      tenant: this.#tenant,
      job,
      agent: "",
      provider: "",
    });
    await chargeLostCalls(this.#database);
    const sums = await this.#database.queries
      .selectFrom("charges")
      .select(selectSums(sql`1`, sql`case when nano_usd is null then 1 end`))
      .where((where) => where.and(covered))
      .executeTakeFirstOrThrow();
    return toCost(sums);
  }

  async total(): Promise<Cost> {
    await chargeLostCalls(this.#database);
    return toCost(await this.#sums().executeTakeFirstOrThrow());
  }

  /** Sorted by `key`: an agent, a model, or a UTC day such as 2027-01-31. */
  async by(group: SpendGroup): Promise<({ key: string } & Cost)[]> {
    await chargeLostCalls(this.#database);
    const column = group === "day" ? "time" : group;
    const rows = await this.#sums().select(`${column} as key`).groupBy(column).orderBy(column).execute();
    return rows.map((row) => ({
      key: group === "day" ? new Date(row.key).toISOString().slice(0, 10) : String(row.key),
      ...toCost(row),
    }));
  }

  #sums() {
    return this.#database.queries
      .selectFrom("daily_spend")
      .select(selectSums(sql`calls`, sql`unpriced`))
      .where("tenant", "=", this.#tenant);
  }
}

function selectSums(calls: Expression<unknown>, unpriced: Expression<unknown>) {
  return [
    sumOf(sql`nano_usd`).as("nanoUsd"),
    sumOf(sql`input_tokens`).as("input"),
    sumOf(sql`output_tokens`).as("output"),
    sumOf(sql`estimated`).as("estimates"),
    sumOf(calls).as("calls"),
    sumOf(unpriced).as("unpriced"),
  ] as const;
}

function toCost(
  sums: Record<"nanoUsd" | "input" | "output" | "estimates" | "calls" | "unpriced", string>,
): Cost {
  const known = toUsd(Number(sums.nanoUsd));
  const unpriced = Number(sums.unpriced);
  return {
    cost_usd: unpriced > 0 ? null : known,
    known_cost_usd: known,
    input_tokens: Number(sums.input),
    output_tokens: Number(sums.output),
    calls: Number(sums.calls),
    unpriced_calls: unpriced,
    estimated_calls: Number(sums.estimates),
  };
}
