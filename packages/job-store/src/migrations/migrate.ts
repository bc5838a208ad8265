import type { Database, Queries } from "../database.ts";
import { StoreError } from "../errors.ts";
import { createFirstFormat } from "./first-format.ts";

/** A store's format version is the number of these that it has had. Released ones never change. */
const migrations: ((queries: Queries) => Promise<void>)[] = [createFirstFormat];

export async function migrate(database: Database): Promise<void> {
  // A new store has no table to ask; any other failure shows again inside the transaction.
  if ((await readVersion(database.queries).catch(() => 0)) === migrations.length) return;

  await database.transact(
    async (transaction) => {
      await transaction.schema
        .createTable("store_format")
        .ifNotExists()
        .addColumn("version", "integer")
        .execute();
      const version = await readVersion(transaction);
      if (version > migrations.length) {
        throw new StoreError(
          "NewerFormat",
          `A newer oz0 has written this store: it has format ${version}, and this version reads up to ${migrations.length}. Upgrade oz0 to open it.`,
        );
      }
      for (const migration of migrations.slice(version)) await migration(transaction);
      await transaction.deleteFrom("store_format").execute();
      await transaction.insertInto("store_format").values({ version: migrations.length }).execute();
    },
    { locks: [{ name: "migration" }], slow: true },
  );
}

async function readVersion(queries: Queries): Promise<number> {
  const row = await queries.selectFrom("store_format").select("version").executeTakeFirst();
  return row?.version ?? 0;
}
