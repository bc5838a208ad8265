import { existsSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import type { Database, Queries } from "./database.ts";
import { StoreError } from "./errors.ts";
import { openDatabase } from "./open-database.ts";

type Row = Record<string, unknown>;

const MOST_VALUES = 10_000;
const MOST_CHARACTERS = 4_000_000;

/**
 * Copies the embedded store in `folder` into an empty PostgreSQL database: all of it, or nothing. The embedded store
 * is left as it was, and its jobs are bound to `home`. Resolves to the number of rows in each table.
 */
export async function copyStore(
  folder: string,
  databaseUrl: string,
  home?: string,
): Promise<Record<string, number>> {
  if (!existsSync(join(folder, "store.db")))
    throw new StoreError("Unusable", `There is no store in ${folder} to copy.`);
  const source = await openDatabase(folder, {});
  try {
    const target = await openDatabase(folder, { databaseUrl });
    // The source's write lock is held throughout, so nothing is written that the copy lacks.
    return await source
      .transact(async (from) => {
        await refuseIfInUse(source, from);
        return target.transact(
          async (to) => {
            const counts = await copyTables(from, to);
            await to
              .updateTable("jobs")
              .set({ home: home ?? null })
              .execute();
            // An embedded store has one node, which goes on as this machine.
            if (home !== undefined) await to.updateTable("members").set({ id: home }).execute();
            return counts;
          },
          { locks: [], slow: true },
        );
      })
      .finally(() => target.close());
  } catch (cause) {
    if (cause instanceof StoreError) throw cause;
    throw new StoreError("Unusable", `Nothing was copied: ${(cause as Error).message}`, { cause });
  } finally {
    await source.close();
  }
}

async function refuseIfInUse(source: Database, from: Queries): Promise<void> {
  const held = await from
    .selectFrom("jobs")
    .select(["id as job", "holder"])
    .where("holder", "is not", null)
    .union(from.selectFrom("reservations").select(["job", "holder"]))
    .execute();
  for (const { job, holder } of held) {
    if (await source.isAlive(holder!))
      throw new StoreError(
        "Unusable",
        `Nothing was copied, because ${job} is running. Let it finish, or cancel it.`,
      );
  }
  for (const { holder } of await from.selectFrom("nodes").select("holder").execute()) {
    if (await source.isAlive(holder))
      throw new StoreError("Unusable", "Nothing was copied, because oz0 serve is running. Stop it first.");
  }
}

async function copyTables(from: Queries, to: Queries): Promise<Record<string, number>> {
  // In the order of their creation, so that a row comes after any that it refers to.
  const { rows } = await sql<{ name: string }>`select name from sqlite_schema
    where type = 'table' and name not glob 'sqlite_*' and name <> 'store_format' order by rowid`.execute(
    from,
  );
  const tables = rows.map((row) => row.name);
  await sql`lock table ${sql.join(tables.map((table) => sql.table(table)))} in exclusive mode`.execute(to);
  for (const table of tables) {
    if ((await countRows(to, table)) > 0)
      throw new StoreError(
        "Unusable",
        `Nothing was copied, because the database already holds ${table}. Copy into an empty one.`,
      );
  }

  const counts: Record<string, number> = {};
  for (const table of tables) {
    for await (const batch of readBatches(from, table)) {
      await to
        .insertInto(table as never)
        .values(batch as never)
        .execute();
    }
    await continueNumbering(to, table);
    const [expected, copied] = [await countRows(from, table), await countRows(to, table)];
    if (copied !== expected) throw new Error(`${copied} of the ${expected} rows of ${table} arrived.`);
    counts[table] = copied;
  }
  return counts;
}

async function* readBatches(from: Queries, table: string): AsyncGenerator<Row[]> {
  let batch: Row[] = [];
  let [values, characters] = [0, 0];
  for await (const row of from
    .selectFrom(table as never)
    .selectAll()
    .stream() as AsyncIterable<Row>) {
    batch.push(row);
    for (const value of Object.values(row)) {
      values++;
      if (typeof value === "string") characters += value.length;
    }
    if (values < MOST_VALUES && characters < MOST_CHARACTERS) continue;
    yield batch;
    [batch, values, characters] = [[], 0, 0];
  }
  if (batch.length > 0) yield batch;
}

async function continueNumbering(to: Queries, table: string): Promise<void> {
  const { rows } = await sql<{ name: string }>`select attname as name from pg_attribute
    where attrelid = quote_ident(${table})::regclass and attidentity <> ''`.execute(to);
  for (const { name } of rows) {
    await sql`select setval(pg_get_serial_sequence(quote_ident(${table}), ${name}), max(${sql.id(name)}))
      from ${sql.table(table)}`.execute(to);
  }
}

async function countRows(queries: Queries, table: string): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.table(table)}`.execute(
    queries,
  );
  return rows[0]!.count;
}
