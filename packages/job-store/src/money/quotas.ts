import type { Database, Queries } from "../database.ts";
import { isCount, toNanoUsd, toUsd } from "./amounts.ts";
import { withBooks } from "./books.ts";
import { countReserved, countSpent } from "./count-covered.ts";
import { roomIn } from "./decide-claim.ts";
import { lockTenant } from "./locks.ts";
import { periodAround } from "./periods.ts";
import { chargeLostCalls } from "./reservations.ts";
import { toColumns, toScope } from "./scope.ts";
import type { CapRefusal, Period, Scope } from "./types.ts";

export type Quota = Scope & { per: Period } & ({ usd: number } | { tokens: number });

export type QuotaState = Quota & {
  name: string;
  /** In this period, in the quota's own unit. */
  spent: number;
  /** When the next period starts. */
  until: string;
};

export class Quotas {
  readonly #database: Database;
  readonly #tenant: string;

  constructor(database: Database, tenant: string) {
    this.#database = database;
    this.#tenant = tenant;
  }

  /** Adds or replaces a quota. What was spent earlier in the period counts against it. */
  async set(name: string, quota: Quota): Promise<void> {
    const { per } = quota;
    if (name === "") throw new RangeError("A quota needs a name.");
    if (!["hour", "day", "month"].includes(per))
      throw new RangeError(`A quota is per hour, day or month, not "${per}".`);
    const key = { tenant: this.#tenant, job: "", name };
    const settings = { ...key, ...toColumns(quota), ...readLimit(quota), per };
    await this.#database.transact(
      async (transaction) => {
        const cap = { ...settings, period: periodAround(per, Date.now()).start };
        const totals = {
          spent: await countSpent(transaction, cap),
          reserved: await countReserved(transaction, cap),
        };
        await this.#delete(transaction, name).where("job", "=", "").execute();
        await transaction
          .insertInto("caps")
          .values({ ...cap, ...totals })
          .execute();
      },
      { locks: [lockTenant(this.#tenant)] },
    );
  }

  /** Sorted by name. */
  async list(): Promise<QuotaState[]> {
    await chargeLostCalls(this.#database);
    const caps = await withBooks(this.#database, [{ tenant: this.#tenant, root: "" }], (books) =>
      books.ownedBy(this.#tenant, ""),
    );
    return caps.map((cap) => ({
      name: cap.name,
      ...toScope(cap),
      ...(cap.unit === "tokens"
        ? { tokens: cap.limit, spent: cap.spent }
        : { usd: toUsd(cap.limit), spent: toUsd(cap.spent) }),
      per: cap.per!,
      until: new Date(periodAround(cap.per!, cap.period).end).toISOString(),
    }));
  }

  /** Whether the quota that refused a call is gone, has been set on other terms, or has room for that call now. */
  async hasChangedSince(refusal: Extract<CapRefusal, { refused: "quota" }>): Promise<boolean> {
    const cap = await this.#database.queries
      .selectFrom("caps")
      .selectAll()
      .where((where) => where.and({ tenant: this.#tenant, job: "", name: refusal.name }))
      .executeTakeFirst();
    return (
      !cap ||
      cap.unit !== refusal.unit ||
      periodAround(cap.per!, Date.now()).end !== refusal.until ||
      cap.agent !== toColumns(refusal.scope).agent ||
      cap.provider !== toColumns(refusal.scope).provider ||
      (cap.limit > refusal.limit && roomIn(cap) >= refusal.needed)
    );
  }

  /** Removes a quota with the passes given for it. False when there was none. */
  async remove(name: string): Promise<boolean> {
    // Budgets are the caps that have no name.
    if (name === "") return false;
    const { numDeletedRows } = await this.#database.transact(
      (transaction) => this.#delete(transaction, name).executeTakeFirst(),
      { locks: [lockTenant(this.#tenant)] },
    );
    return numDeletedRows > 0;
  }

  #delete(queries: Queries, name: string) {
    return queries.deleteFrom("caps").where((where) => where.and({ tenant: this.#tenant, name }));
  }
}

function readLimit({ usd, tokens }: Scope & { usd?: number; tokens?: number }) {
  if (usd !== undefined && tokens === undefined) return { unit: "nanoUsd", limit: toNanoUsd(usd) } as const;
  if (usd !== undefined || tokens === undefined) throw new RangeError("A quota needs either USD or tokens.");
  if (!isCount(tokens))
    throw new RangeError(`A quota's tokens must be a whole number from 0, not ${tokens}.`);
  return { unit: "tokens", limit: tokens } as const;
}
