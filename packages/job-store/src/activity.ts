import { sql } from "kysely";
import type { Database } from "./database.ts";
import { topics } from "./ids.ts";

// Processes commit a little out of order, so the newest change alone could hide another.
const RECENT_CHANGES = 32;

/** Tells whether a tenant's lists have changed, at no cost to those who write them. */
export class Activity {
  readonly #database: Database;
  readonly #tenant: string;

  constructor(database: Database, tenant: string) {
    this.#database = database;
    this.#tenant = tenant;
  }

  /** For each list, a text that changes when the list does. */
  async marks(): Promise<{ jobs: string; approvals: string }> {
    const { queries } = this.#database;
    const jobs = queries
      .selectFrom("jobs")
      .select(["id", "status", "updated_at"])
      .where("tenant", "=", this.#tenant);
    const newest = await jobs.orderBy("updated_at", "desc").limit(RECENT_CHANGES).execute();
    const pruned = await jobs.orderBy("updated_at").limit(1).execute();
    const approvals = await queries
      .selectFrom("approvals")
      .select(({ fn }) => [fn.countAll().as("open"), sql`sum(created_at % 1000003)`.as("times")])
      .where((where) => where.and({ tenant: this.#tenant, status: "pending" }))
      .execute();
    return { jobs: JSON.stringify([newest, pruned]), approvals: JSON.stringify(approvals) };
  }

  /** Calls back when a mark may have changed. Returns the function that stops it. */
  watch(listener: () => void): () => void {
    return this.#database.watch(topics.lists(this.#tenant), listener);
  }
}
