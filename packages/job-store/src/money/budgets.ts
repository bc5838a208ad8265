import type { Database, Queries } from "../database.ts";
import { NANO_PER_USD, saturate, toNanoUsd } from "./amounts.ts";
import { type Books, withBooks } from "./books.ts";
import { countReserved, countSpent } from "./count-covered.ts";
import { roomIn } from "./decide-claim.ts";
import { findRoot } from "./find-root.ts";
import { type Family, lockFamilies } from "./locks.ts";
import type { Cap } from "./tables.ts";
import type { CapRefusal, CapState, Unit } from "./types.ts";

export interface Grant {
  unit: Unit;
  amount: number;
}

const largestDefaults: Record<Unit, number> = { nanoUsd: NANO_PER_USD, tokens: 1_000_000 };

/** What an approval without an amount grants: the cap again, up to $1 or a million tokens, and at least the refused call. */
export function defaultGrant({ unit, limit, needed }: CapState): Grant {
  return { unit, amount: Math.max(Math.ceil(needed), Math.min(limit, largestDefaults[unit])) };
}

export class Budgets {
  readonly #database: Database;
  readonly #tenant: string;

  constructor(database: Database, tenant: string) {
    this.#database = database;
    this.#tenant = tenant;
  }

  /**
   * Caps a job: a root with its colleagues, a colleague alone. A job keeps the first budget that it was given, with
   * its grants, so a runner may repeat this at every start.
   */
  async set(job: string, usd: number): Promise<void> {
    if (job === "") throw new RangeError("A budget needs a job.");
    const cap = {
      ...this.#jobCap(job),
      name: "",
      unit: "nanoUsd",
      limit: toNanoUsd(usd),
      period: 0,
    } as const;
    const locks = lockFamilies([await this.#findFamily(job)]);
    await this.#database.transact(
      async (transaction) => {
        await transaction
          .insertInto("caps")
          .values({
            ...cap,
            spent: await countSpent(transaction, cap),
            reserved: await countReserved(transaction, cap),
          })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      },
      { locks },
    );
  }

  /**
   * Lets a job, with its colleagues, spend more than the cap that refused it: `usd` more, or else `defaultGrant`. A
   * quota stays as it is for other jobs, and the grant ends with its period. Each `decision`, an approval's id,
   * counts once, so a runner that restarts may repeat this.
   */
  async grant(
    job: string,
    refusal: CapRefusal,
    { decision, usd }: { decision: string; usd?: number | undefined },
  ): Promise<void> {
    const grant: Grant =
      usd === undefined ? defaultGrant(refusal) : { unit: "nanoUsd", amount: toNanoUsd(usd) };
    const family = await this.#findFamily(job);
    await withBooks(this.#database, [family], async (books) => {
      const { numInsertedOrUpdatedRows } = await books.queries
        .insertInto("grants")
        .values({ tenant: this.#tenant, job, decision })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      if (!numInsertedOrUpdatedRows) return;
      const { root } = family;
      const cap =
        refusal.refused === "budget"
          ? await this.#findSpentBudget(books, [root, job], refusal.needed)
          : await this.#findPass(books, root, refusal.name, grant.unit);
      if (cap) await raiseLimit(books.queries, cap, grant.amount);
    });
  }

  /** The first that would refuse the call or, if another grant has made room since, the first of all. */
  async #findSpentBudget(books: Books, jobs: string[], needed: number): Promise<Cap | undefined> {
    const caps: Cap[] = [];
    for (const job of jobs) caps.push(...(await books.ownedBy(this.#tenant, job)));
    const budgets = caps.filter((cap) => cap.name === "");
    return budgets.find((cap) => roomIn(cap) < needed) ?? budgets[0];
  }

  /** The job's pass for this period or an empty one. None is needed when the quota is gone. */
  async #findPass(books: Books, root: string, name: string, unit: Unit): Promise<Cap | undefined> {
    const quota = (await books.ownedBy(this.#tenant, "")).find((cap) => cap.name === name);
    if (!quota) return undefined;
    const { period } = quota;
    const owned = await books.ownedBy(this.#tenant, root);
    const empty = { ...this.#jobCap(root), name, unit, period, limit: 0, spent: 0 };
    return (
      owned.find((cap) => cap.name === name && cap.unit === unit && cap.period === period) ?? {
        ...empty,
        reserved: await countReserved(books.queries, empty),
      }
    );
  }

  async #findFamily(job: string): Promise<Family> {
    return { tenant: this.#tenant, root: await findRoot(this.#database.queries, this.#tenant, job) };
  }

  #jobCap(job: string) {
    return { tenant: this.#tenant, job, agent: "", provider: "", per: null };
  }
}

async function raiseLimit(queries: Queries, cap: Cap, amount: number): Promise<void> {
  // An overrun does not eat into what the person has just granted.
  const raised = { ...cap, limit: saturate(Math.max(cap.limit, cap.spent) + amount) };
  await queries
    .insertInto("caps")
    .values(raised)
    .onConflict((conflict) => conflict.columns(["tenant", "job", "name", "unit"]).doUpdateSet(raised))
    .execute();
}
