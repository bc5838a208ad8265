import { type CompiledQuery, SelectQueryNode } from "kysely";
import type { Database, TransactionOptions, Work } from "../database.ts";
import { closedError, StoreError } from "../errors.ts";
import { raw } from "./connection.ts";
import { Control } from "./control.ts";
import { createQueries } from "./dialect.ts";
import { Notifications } from "./notifications.ts";
import { Pool, type Slot } from "./pool.ts";
import { prepareDatabase } from "./prepare.ts";
import { Presence } from "./presence.ts";
import { Server } from "./server.ts";
import { transact, writeAtOnce } from "./transact.ts";

const DEFAULT_EXPIRY_MS = 30_000;

export async function openPostgres(url: string, expiryMs = DEFAULT_EXPIRY_MS): Promise<Database> {
  if (!(expiryMs >= 1000 && expiryMs <= 3_600_000))
    throw new StoreError("Unusable", "The expiry of leases must be from a second to an hour.");
  const server = new Server(url, expiryMs);
  const pool = new Pool(server);
  const control = new Control(server);
  const presence = new Presence(server, control);
  const notifications = new Notifications(server, control);
  const underWay = new Set<Promise<unknown>>();
  let closed = false;

  async function borrow<T>(work: (slot: Slot) => Promise<T>): Promise<T> {
    if (closed) throw closedError();
    const working = pool.borrow(work);
    underWay.add(working);
    return working.finally(() => underWay.delete(working));
  }

  const inTransaction = <T>(work: Work<T>, options: TransactionOptions = {}) =>
    borrow((slot) => transact({ server, presence, slot }, work, options));

  // Only a read may simply be repeated.
  const execute = <Row>(query: CompiledQuery) =>
    SelectQueryNode.is(query.query)
      ? borrow((slot) => server.retry(() => slot.use((connection) => connection.execute<Row>(query))))
      : inTransaction((transaction) => transaction.executeQuery<Row>(query));

  try {
    await borrow((slot) =>
      server.retry(() => slot.use((connection) => prepareDatabase(connection, server.label), { slow: true })),
    );
  } catch (error) {
    pool.close();
    throw error;
  }
  server.patient = true;

  return {
    shared: true,
    queries: createQueries(execute),
    transact: inTransaction,
    async write(query, holder) {
      const result = await inTransaction((transaction) => transaction.executeQuery(query), {
        holder,
        locks: [],
      });
      return Number(result.numAffectedRows);
    },
    writeAtOnce: (query, options) =>
      borrow((slot) => writeAtOnce({ server, presence, slot }, query, options)),
    holder: () => presence.holder(),
    lost: (holder) => presence.lost(holder),
    isAlive: (holder) => presence.isAlive(holder),
    notify: (topic) => notifications.notify(topic),
    watch: (topic, listener) => notifications.watch(topic, listener),
    async close() {
      if (closed) return;
      closed = true;
      server.patient = false;
      await Promise.allSettled(underWay);
      const used = pool.slots.filter((slot) => slot.serial > 0).map((slot) => slot.name);
      // If the server is gone, all this expires by itself.
      await Promise.allSettled([
        notifications.close(),
        presence.close(),
        used.length > 0 && control.execute(raw("delete from receipts where slot = any($1)", used)),
      ]);
      control.close();
      pool.close();
    },
  };
}
