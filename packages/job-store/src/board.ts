import type { Database } from "./database.ts";

/** The notes that a job shares with its colleagues: JSON values by key. */
export class Board {
  readonly #database: Database;
  readonly #scope: { tenant: string; root: string };

  constructor(database: Database, tenant: string, root: string) {
    this.#database = database;
    this.#scope = { tenant, root };
  }

  /** Every note, sorted by key, or only the one with `key`. */
  async read(key?: string): Promise<Map<string, unknown>> {
    const rows = await this.#database.queries
      .selectFrom("board")
      .select(["key", "value"])
      .where((where) => where.and({ ...this.#scope, key }))
      .orderBy("key")
      .execute();
    return new Map(rows.map((row) => [row.key, JSON.parse(row.value)]));
  }

  /** False, with nothing written, when the key is new and the board holds `maxNotes` already. */
  write(key: string, note: unknown, maxNotes: number): Promise<boolean> {
    const value = JSON.stringify(note);
    return this.#database.transact(async (transaction) => {
      const { others } = await transaction
        .selectFrom("board")
        .select(({ fn }) => fn.countAll().as("others"))
        .where((where) => where.and(this.#scope))
        .where("key", "!=", key)
        .executeTakeFirstOrThrow();
      if (Number(others) >= maxNotes) return false;
      await transaction
        .insertInto("board")
        .values({ ...this.#scope, key, value })
        .onConflict((conflict) => conflict.columns(["tenant", "root", "key"]).doUpdateSet({ value }))
        .execute();
      return true;
    });
  }
}
