import { mkdirSync } from "node:fs";
import type { Database } from "./database.ts";
import { StoreError } from "./errors.ts";
import { migrate } from "./migrations/migrate.ts";
import { openSqlite } from "./sqlite/open.ts";

export interface DatabaseOptions {
  /** A `postgres://` URL. Without one, the database is SQLite, in the folder. */
  databaseUrl?: string | undefined;
  /** On PostgreSQL, how long a silent process keeps its leases and reservations. 30 s by default. */
  expiryMs?: number | undefined;
}

export async function openDatabase(
  folder: string,
  { databaseUrl, expiryMs }: DatabaseOptions,
): Promise<Database> {
  let database: Database | undefined;
  let place = `in ${folder}`;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (databaseUrl === undefined) {
      database = await openSqlite(folder);
    } else {
      place = "on PostgreSQL";
      database = await (await import("./postgres/open.ts")).openPostgres(databaseUrl, expiryMs);
    }
    await migrate(database);
    return database;
  } catch (cause) {
    await database?.close();
    if (cause instanceof StoreError) throw cause;
    throw new StoreError("Unusable", `The store ${place} cannot be opened: ${(cause as Error).message}`, {
      cause,
    });
  }
}
