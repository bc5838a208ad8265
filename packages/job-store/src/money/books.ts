import type { CompiledQuery } from "kysely";
import { type Database, lockRows, type Queries, statement } from "../database.ts";
import { amountOf, holdOf, saturate } from "./amounts.ts";
import { countSpent } from "./count-covered.ts";
import { addToDay, sumByDay } from "./daily-spend.ts";
import { type Family, lockFamilies } from "./locks.ts";
import { periodAround } from "./periods.ts";
import { covers } from "./scope.ts";
import type { Cap, ChargeRow } from "./tables.ts";
import type { Amount, Charge, Payer } from "./types.ts";

const selectCaps = statement<Pick<Cap, "tenant" | "job">>()((queries, value) =>
  queries
    .selectFrom("caps")
    .select(["name", "unit", "agent", "provider", "limit", "spent", "reserved", "per", "period"])
    .where("tenant", "=", value("tenant"))
    .where("job", "=", value("job"))
    .orderBy("name")
    .modifyEnd(lockRows(queries, "update")),
);

const updateCap = statement<Cap>()((queries, value) =>
  queries
    .updateTable("caps")
    .set({ spent: value("spent"), reserved: value("reserved"), period: value("period") })
    .where("tenant", "=", value("tenant"))
    .where("job", "=", value("job"))
    .where("name", "=", value("name"))
    .where("unit", "=", value("unit")),
);

const insertCharge = statement<ChargeRow>()((queries, value) =>
  queries.insertInto("charges").values({
    ...payerColumns(value),
    time: value("time"),
    model: value("model"),
    input_tokens: value("input_tokens"),
    output_tokens: value("output_tokens"),
    nano_usd: value("nano_usd"),
    estimated: value("estimated"),
  }),
);

export function payerColumns<Value>(value: (name: keyof Payer) => Value): Record<keyof Payer, Value> {
  return {
    tenant: value("tenant"),
    root: value("root"),
    job: value("job"),
    agent: value("agent"),
    provider: value("provider"),
  };
}

/** Runs `work` in one transaction on the money of these jobs, and writes back the running totals that it changed. */
export function withBooks<T>(
  database: Database,
  families: readonly Family[],
  work: (books: Books) => Promise<T>,
  holder?: string,
): Promise<T> {
  return database.transact(
    async (transaction, atCommit) => {
      const books = new Books(transaction, atCommit);
      const result = await work(books);
      books.save();
      return result;
    },
    { locks: lockFamilies(families), holder },
  );
}

/** The caps within one transaction. Each is read once and written once, however many calls it counts. */
export class Books {
  readonly queries: Queries;
  readonly atCommit: (query: CompiledQuery) => void;
  /** One time for the whole transaction, so that each charge falls into the period that counts it. */
  readonly now = Date.now();
  readonly #loaded = new Map<string, Promise<Cap[]>>();
  readonly #changed = new Set<Cap>();
  readonly #charges: ChargeRow[] = [];

  constructor(transaction: Queries, atCommit: Books["atCommit"]) {
    this.queries = transaction;
    this.atCommit = atCommit;
  }

  /** Asks for all their caps at once, and in one order, so that two transactions never wait for each other. */
  async load(payers: readonly Payer[]): Promise<void> {
    const sorted = payers.toSorted((a, b) => (a.tenant < b.tenant ? -1 : Number(a.tenant > b.tenant)));
    await Promise.all(
      sorted.flatMap(({ tenant, root, job }) => [root, job, ""].map((owner) => this.ownedBy(tenant, owner))),
    );
  }

  /** Budgets come first: no new period frees those, so theirs is the refusal to report. */
  async covering(payer: Payer): Promise<Cap[]> {
    const { tenant, job, root } = payer;
    const caps = [...(await this.ownedBy(tenant, root))];
    if (job !== root) caps.push(...(await this.ownedBy(tenant, job)));
    for (const quota of await this.ownedBy(tenant, "")) if (covers(quota, payer)) caps.push(quota);
    return caps;
  }

  /** A job's budget and passes or, with no job, the tenant's quotas in their current period. */
  ownedBy(tenant: string, job: string): Promise<Cap[]> {
    const key = `${tenant}\0${job}`;
    if (!this.#loaded.has(key)) this.#loaded.set(key, this.#read(tenant, job));
    return this.#loaded.get(key)!;
  }

  hold(caps: Cap[], granted: Amount, sign = 1): void {
    const hold = holdOf(granted);
    for (const cap of caps) {
      cap.reserved = Math.max(0, saturate(cap.reserved + sign * hold[cap.unit]));
      this.#changed.add(cap);
    }
  }

  /** Replaces a hold, whose row is gone already, with what the call cost. */
  async charge(payer: Payer, granted: Amount, charges: readonly Charge[], time = this.now): Promise<void> {
    const caps = await this.covering(payer);
    this.hold(caps, granted, -1);
    const { tenant, root, job, agent, provider } = payer;
    for (const charge of charges) {
      const amount = amountOf(charge);
      for (const cap of caps)
        if (time >= cap.period) cap.spent = saturate(cap.spent + (amount[cap.unit] ?? 0));
      const row = {
        tenant,
        root,
        job,
        agent,
        provider,
        time,
        model: charge.model,
        input_tokens: charge.inputTokens,
        output_tokens: charge.outputTokens,
        nano_usd: charge.nanoUsd,
        estimated: charge.estimated ? 1 : 0,
      };
      this.#charges.push(row);
    }
  }

  save(): void {
    for (const cap of this.#changed) this.atCommit(updateCap.with(this.queries, cap));
    for (const charge of this.#charges) this.atCommit(insertCharge.with(this.queries, charge));
    for (const day of sumByDay(this.#charges)) this.atCommit(addToDay.with(this.queries, day));
  }

  async #read(tenant: string, job: string): Promise<Cap[]> {
    const { rows } = await selectCaps(this.queries, { tenant, job });
    const caps = rows.map((row) => Object.assign(row, { tenant, job }));
    for (const cap of caps) {
      if (cap.per && periodAround(cap.per, this.now).start !== cap.period) await this.#enterPeriod(cap);
    }
    return caps;
  }

  // Counted, not zeroed: a clock that is set back returns to a period that has charges.
  async #enterPeriod(quota: Cap): Promise<void> {
    quota.period = periodAround(quota.per!, this.now).start;
    quota.spent = await countSpent(this.queries, quota);
    this.#changed.add(quota);
  }
}
