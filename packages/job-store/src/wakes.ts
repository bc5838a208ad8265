import type { Database } from "./database.ts";
import { topics } from "./ids.ts";
import type { JobRef } from "./job.ts";

export interface Wake extends JobRef {
  at: number;
}

const CLAIMED_MS = 5000;
/** A dispatcher that has lost its own state learns again of each job that is still due. */
const REMIND_MS = 5 * 60_000;
const BATCH = 50;

/** The jobs' wake times as an outbox, for a dispatcher outside the store. Each wake is passed on at least once. */
export class Wakes {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Takes some of the wakes that are to be passed on. Without `confirm`, they are soon offered again. */
  async claim(): Promise<Wake[]> {
    const now = Date.now();
    const pending = (queries = this.#database.queries) =>
      queries
        .selectFrom("jobs")
        .select(["tenant", "id", "wake_at"])
        .where("wake_at", "<=", now)
        .where("holder", "is", null)
        .where((where) =>
          where.or([
            where("relay_at", "is", null),
            where("relay_at", "<=", now),
            where("relayed_wake", "<>", where.ref("wake_at")),
          ]),
        )
        .orderBy("wake_at")
        .limit(BATCH)
        .execute();
    if ((await pending()).length === 0) return [];
    return this.#database.transact(
      async (transaction) => {
        const wakes = (await pending(transaction)).map(({ tenant, id, wake_at }) => ({
          tenant,
          id,
          at: wake_at!,
        }));
        for (const { id, at } of wakes) {
          const claim = { relayed_wake: at, relay_at: now + CLAIMED_MS };
          await transaction.updateTable("jobs").set(claim).where("id", "=", id).execute();
        }
        return wakes;
      },
      { locks: [{ name: "wakes" }] },
    );
  }

  async confirm({ id, at }: Wake): Promise<void> {
    await this.#database.transact(
      (transaction) =>
        transaction
          .updateTable("jobs")
          .set({ relay_at: Date.now() + REMIND_MS })
          .where((where) => where.and({ id, relayed_wake: at }))
          .execute(),
      { locks: [] },
    );
  }

  /** Offers again the wakes of the jobs that may have been waiting for a node. */
  async renewFor(node: string): Promise<void> {
    await this.#database.queries
      .updateTable("jobs")
      .set({ relay_at: null })
      .where("wake_at", "<=", Date.now())
      .where((where) =>
        where("home", "=", node).or(where.and([where("home", "is", null), where("placed", "is", null)])),
      )
      .execute();
    this.#database.notify(topics.woken);
  }
}
