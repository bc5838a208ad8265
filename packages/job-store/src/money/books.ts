import type { Selectable } from "kysely";
import { type Database, type Queries, statement } from "../database.ts";
import { amountOf, holdOf, saturate } from "./amounts.ts";
import { countSpent } from "./count-covered.ts";
import { periodAround } from "./periods.ts";
import { covers } from "./scope.ts";
import type { Cap, MoneyTables } from "./tables.ts";
import type { Amount, Charge, Payer } from "./types.ts";

const selectCaps = statement<Pick<Cap, "tenant" | "job">>()((queries, value) =>
  queries
    .selectFrom("caps")
    .select(["name", "unit", "agent", "provider", "limit", "spent", "reserved", "per", "period"])
    .where("tenant", "=", value("tenant"))
    .where("job", "=", value("job"))
    .orderBy("name"),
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

const insertCharge = statement<Selectable<MoneyTables["charges"]>>()((queries, value) =>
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

/** Runs `work` in one transaction, and writes back the running totals that it changed. */
export function withBooks<T>(database: Database, work: (books: Books) => Promise<T>): Promise<T> {
  return database.transact(async (transaction) => {
    const books = new Books(transaction);
    const result = await work(books);
    await books.save();
    return result;
  });
}

/** The caps within one transaction. Each is read once and written once, however many calls it counts. */
export class Books {
  readonly queries: Queries;
  /** Read under the write lock, so that charges are in order across processes. */
  readonly now = Date.now();
  readonly #loaded = new Map<string, Cap[]>();
  readonly #changed = new Set<Cap>();

  constructor(transaction: Queries) {
    this.queries = transaction;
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
  async ownedBy(tenant: string, job: string): Promise<Cap[]> {
    const key = `${tenant}\0${job}`;
    let caps = this.#loaded.get(key);
    if (!caps) {
      caps = (await selectCaps(this.queries, { tenant, job })).rows.map((row) =>
        Object.assign(row, { tenant, job }),
      );
      for (const cap of caps) {
        if (cap.per && periodAround(cap.per, this.now).start !== cap.period) await this.#enterPeriod(cap);
      }
      this.#loaded.set(key, caps);
    }
    return caps;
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
      await insertCharge(this.queries, {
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
      });
    }
  }

  async save(): Promise<void> {
    for (const cap of this.#changed) await updateCap(this.queries, cap);
  }

  // Counted, not zeroed: a clock that is set back returns to a period that has charges.
  async #enterPeriod(quota: Cap): Promise<void> {
    quota.period = periodAround(quota.per!, this.now).start;
    quota.spent = await countSpent(this.queries, quota);
    this.#changed.add(quota);
  }
}
