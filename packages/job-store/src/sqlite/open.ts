import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import { type CompiledQuery, Kysely } from "kysely";
import type { Database } from "../database.ts";
import type { Tables } from "../tables.ts";
import { isBusy } from "./busy.ts";
import { Changes } from "./changes.ts";
import { createDialect, withCachedStatements } from "./dialect.ts";
import { Presence } from "./presence.ts";

const LOCK_WAIT_MS = 30_000;

export async function openSqlite(folder: string): Promise<Database> {
  const file = join(folder, "store.db");
  const connection = new DatabaseSync(file, { timeout: LOCK_WAIT_MS });
  await useWriteAheadLog(connection);

  const statements = withCachedStatements(connection);
  const queries = new Kysely<Tables>({ dialect: createDialect(statements) });
  const presence = new Presence(join(folder, "holders"));
  const dataVersion = connection.prepare("pragma data_version");
  const changes = new Changes(`${file}-wal`, () => dataVersion.get().data_version);
  return {
    shared: false,
    queries,
    transact: (work) =>
      queries.transaction().execute(async (transaction) => {
        const last: CompiledQuery[] = [];
        const result = await work(transaction, (query) => void last.push(query));
        for (const query of last) statements.prepare(query.sql).run(query.parameters);
        return result;
      }),
    async write(query) {
      // Kysely queues it behind the open transaction, which it would otherwise become part of.
      if (connection.isTransaction) return Number((await queries.executeQuery(query)).numAffectedRows);
      return Number(statements.prepare(query.sql).run(query.parameters).changes);
    },
    holder: () => presence.holder(),
    lost: () => new AbortController().signal,
    isAlive: async (holder) => presence.isAlive(holder),
    notify: (topic) => changes.notify(topic),
    watch: (topic, listener) => changes.watch(topic, listener),
    async close() {
      changes.close();
      presence.close();
      await queries.destroy();
    },
  };
}

// Processes that create the store together collide here, where SQLite does not wait for its lock.
async function useWriteAheadLog(connection: DatabaseSyncInstance): Promise<void> {
  const deadline = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      // NORMAL keeps every commit through a killed process, and the file whole through a power cut.
      return connection.exec("pragma journal_mode = wal; pragma synchronous = normal");
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error;
      await sleep(Math.random() * 20);
    }
  }
}
