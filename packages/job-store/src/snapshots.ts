import type { Database } from "./database.ts";

const PART_BYTES = 1 << 20;

/** A tenant's archives by their hash, for machines that share a store and no disk. */
export class Snapshots {
  readonly #database: Database;
  readonly #tenant: string;

  constructor(database: Database, tenant: string) {
    this.#database = database;
    this.#tenant = tenant;
  }

  async has(hash: string): Promise<boolean> {
    return (await this.#select(hash).select("part").limit(1).execute()).length > 0;
  }

  /** Stores all of it or nothing. What is stored under a hash stays. */
  async put(hash: string, archive: Buffer): Promise<void> {
    const tenant = this.#tenant;
    await this.#database.transact(
      async (transaction) => {
        if (await this.#select(hash, transaction).select("part").executeTakeFirst()) return;
        for (let part = 0; part * PART_BYTES < archive.length; part++) {
          const data = archive.toString("base64", part * PART_BYTES, (part + 1) * PART_BYTES);
          await transaction.insertInto("snapshots").values({ tenant, hash, part, data }).execute();
        }
      },
      { locks: [{ name: `snapshot ${tenant} ${hash}` }], slow: true },
    );
  }

  async get(hash: string): Promise<Buffer | undefined> {
    const parts: Buffer[] = [];
    for (;;) {
      const row = await this.#select(hash).select("data").where("part", "=", parts.length).executeTakeFirst();
      if (!row) return parts.length > 0 ? Buffer.concat(parts) : undefined;
      parts.push(Buffer.from(row.data, "base64"));
    }
  }

  #select(hash: string, queries = this.#database.queries) {
    return queries.selectFrom("snapshots").where((where) => where.and({ tenant: this.#tenant, hash }));
  }
}
