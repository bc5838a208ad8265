import type { Database } from "./database.ts";
import { topics } from "./ids.ts";

const finished = ["succeeded", "failed", "cancelled"];

/** Finds and removes old jobs. Their charges stay, so spend and quotas do not change. */
export class Retention {
  readonly #database: Database;
  readonly #tenant: string;

  constructor(database: Database, tenant: string) {
    this.#database = database;
    this.#tenant = tenant;
  }

  /** The ids of the root jobs that finished before `time`. */
  async finishedBefore(time: number): Promise<string[]> {
    const rows = await this.#database.queries
      .selectFrom("jobs")
      .select("id")
      .where("tenant", "=", this.#tenant)
      .where("updated_at", "<", time)
      .where("status", "in", finished)
      .whereRef("root", "=", "id")
      .orderBy("updated_at")
      .execute();
    return rows.map((row) => row.id);
  }

  /** A root job with its colleagues. */
  async family(root: string): Promise<string[]> {
    const { queries } = this.#database;
    const rows = await queries.selectFrom("jobs").select(["id", "tenant"]).where("root", "=", root).execute();
    return rows.filter((row) => row.tenant === this.#tenant).map((row) => row.id);
  }

  /** Removes jobs whose leases the caller holds. */
  async remove(ids: string[]): Promise<void> {
    const tenant = this.#tenant;
    await this.#database.transact(async (transaction) => {
      for (const job of ids) {
        const { numDeletedRows } = await transaction
          .deleteFrom("jobs")
          .where((where) => where.and({ tenant, id: job }))
          .executeTakeFirst();
        if (!numDeletedRows) continue;
        for (const table of [
          "events",
          "signals",
          "approvals",
          "request_keys",
          "patches",
          "grants",
        ] as const) {
          await transaction.deleteFrom(table).where("job", "=", job).execute();
        }
        await transaction
          .deleteFrom("board")
          .where((where) => where.and({ tenant, root: job }))
          .execute();
        await transaction
          .deleteFrom("caps")
          .where((where) => where.and({ tenant, job }))
          .execute();
      }
    });
    for (const topic of [...ids.map(topics.log), topics.lists(tenant)]) this.#database.notify(topic);
  }

  /** The progress of every job that may work in a folder, whatever its tenant: they share its checkpoints. */
  async progressIn<Progress>(workdir: string): Promise<Partial<Progress>[]> {
    const rows = await this.#database.queries
      .selectFrom("jobs")
      .select("progress")
      .where((where) => where("workdir", "=", workdir).or("workdir", "is", null))
      .execute();
    return rows.map((row) => JSON.parse(row.progress));
  }
}
