import type { DatabaseSyncInstance } from "@photostructure/sqlite";
import {
  CompiledQuery,
  type DatabaseConnection,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from "kysely";
import { decodeText, encodeParameters } from "../text.ts";

/** Kysely's SQLite dialect with `BEGIN IMMEDIATE`. */
export function createDialect(database: SqliteDatabase): SqliteDialect {
  const config = { database };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = () => new ImmediateDriver(config);
  return dialect;
}

const begin = CompiledQuery.raw("begin immediate");

class ImmediateDriver extends SqliteDriver {
  // A deferred transaction that reads and then writes fails at once when another process has written.
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(begin);
  }

  // A full disk makes SQLite roll back by itself; the error of a second rollback would hide the cause.
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await super.rollbackTransaction(connection).catch(() => {});
  }
}

/** `node:sqlite`'s API in the shape that Kysely takes. */
export function withCachedStatements(connection: DatabaseSyncInstance): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => connection.close(),
    prepare(text) {
      const cached = statements.get(text);
      if (cached) return cached;
      const prepared = connection.prepare(text);
      const statement: SqliteStatement = {
        reader: prepared.columns().length > 0,
        all: (parameters) => prepared.all(...encodeParameters(parameters)).map(decodeRow),
        run: (parameters) => prepared.run(...encodeParameters(parameters)),
        *iterate(parameters) {
          for (const row of prepared.iterate(...encodeParameters(parameters))) yield decodeRow(row);
        },
      };
      statements.set(text, statement);
      return statement;
    },
  };
}

function decodeRow(row: Record<string, unknown>): Record<string, unknown> {
  for (const column in row) {
    const value = row[column];
    if (typeof value === "string") row[column] = decodeText(value);
  }
  return row;
}
