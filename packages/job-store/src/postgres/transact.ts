import { createHash } from "node:crypto";
import type { CompiledQuery } from "kysely";
import type { TransactionOptions, Work, WriteAtOnce } from "../database.ts";
import { type Connection, raw, type Statement } from "./connection.ts";
import { createQueries } from "./dialect.ts";
import type { Slot } from "./pool.ts";
import type { Presence } from "./presence.ts";
import { Disconnected, type Server } from "./server.ts";

/**
 * Each transaction writes its number into its slot's receipt. When the answer to a commit is lost, the next attempt
 * waits here for the earlier one to end, and learns whether it was committed. Transaction ids cannot tell that, as a
 * server that has crashed may give them out again.
 */
const OPENED = `with receipt as (
    insert into receipts values ($1, $2, now())
    on conflict (slot) do update set serial = $2, written_at = now() where receipts.serial < $2 returning 1
  ), opened as materialized (select exists (select from receipt) as fresh,
    $3::text is null or exists (select from holders where name = $3 and expires_at > clock_timestamp()) as alive,
    (select count(case when shared then pg_advisory_xact_lock_shared(key) else pg_advisory_xact_lock(key) end)
      from unnest($4::bigint[], $5::boolean[]) as locks (key, shared)))`;
const OPEN = `${OPENED} select fresh, alive from opened`;
// When the commit is on its way already, only an error can stop it.
const OPEN_OR_FAIL = `${OPENED} select 1 / (fresh and alive)::int from opened`;

interface Context {
  server: Server;
  presence: Presence;
  slot: Slot;
}

/** Runs `work` until it is committed, exactly once. */
export async function transact<T>(
  { server, presence, slot }: Context,
  work: Work<T>,
  options: TransactionOptions,
): Promise<T> {
  const { locks, holder } = options;
  const begin = raw(locks ? "begin" : "begin isolation level serializable");
  const open = raw(OPEN, ...openingValues(slot, options));
  let inDoubt: { result: T } | undefined;

  async function attempt(connection: Connection): Promise<T> {
    const opening = executeAll<{ fresh: boolean; alive: boolean }>(connection, [begin, open]);
    const check = opening.then(([, opened]) => opened!.rows[0]!);
    let ended = false;
    let failure: unknown;
    const transaction = createQueries(async <Row>(query: CompiledQuery) => {
      // After one branch of the work has failed, another's statement would be committed on its own.
      if (ended) throw new Error("The transaction has ended.");
      return connection.execute<Row>(query).catch((error: unknown) => {
        failure ??= error;
        throw error;
      });
    });
    try {
      if (inDoubt && !(await check).fresh) {
        await connection.execute(raw("rollback"));
        return inDoubt.result;
      }
      inDoubt = undefined;
      const last: CompiledQuery[] = [];
      const working = async () => work(transaction, (query) => void last.push(query));
      const [{ alive }, result] = await allInOrder([check, working()]);
      // Had the work caught it, the server would answer the commit with a rollback, and no error.
      if (failure) throw failure;
      if (holder !== undefined && !alive) presence.lose(holder);
      if (holder !== undefined) presence.lost(holder).throwIfAborted();
      // Others would take a holder for dead that they read of before it is registered.
      await presence.registered;
      inDoubt = { result };
      await executeAll(connection, [...last, raw("commit")]).catch((error: unknown) => {
        if (!(error instanceof Disconnected)) inDoubt = undefined;
        throw error;
      });
      return result;
    } catch (error) {
      ended = true;
      await connection.execute(raw("rollback")).catch(() => {});
      throw error;
    }
  }

  try {
    if (holder !== undefined) await presence.registered;
    return await server.retry(() => {
      if (holder !== undefined && !inDoubt) presence.lost(holder).throwIfAborted();
      return slot.use(attempt, options);
    });
  } catch (error) {
    // It may have left a lease or a reservation that nobody knows of, and only the holder's death frees those.
    if (inDoubt && holder !== undefined) presence.lose(holder);
    throw error;
  }
}

/** The `WriteAtOnce` of a slot. */
export async function writeAtOnce(
  context: Context,
  ...[query, options]: Parameters<WriteAtOnce>
): Promise<boolean> {
  const { presence, slot } = context;
  const { holder, verify } = options;
  if (holder !== undefined) {
    await presence.registered;
    presence.lost(holder).throwIfAborted();
  }
  const statements = [raw("begin"), raw(OPEN_OR_FAIL, ...openingValues(slot, options)), query, raw("commit")];
  let sent = false;
  try {
    const results = await slot.use((connection) => ((sent = true), executeAll(connection, statements)));
    return Boolean(results[2]!.numAffectedRows);
  } catch (error) {
    if (!sent || !(error instanceof Disconnected)) return false;
  }
  // Its receipt waits for the statement, or else bars it.
  return transact(context, verify, { locks: [] }).catch((error: unknown) => {
    if (holder !== undefined) presence.lose(holder);
    throw error;
  });
}

function openingValues(slot: Slot, { locks = [], holder }: TransactionOptions): unknown[] {
  const sorted = locks.toSorted((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
  const keys = sorted.map(({ name }) => createHash("sha256").update(name).digest().readBigInt64BE());
  return [slot.name, ++slot.serial, holder ?? null, keys, sorted.map((lock) => lock.shared ?? false)];
}

function executeAll<Row>(connection: Connection, statements: Statement[]) {
  return allInOrder(statements.map((statement) => connection.execute<Row>(statement)));
}

/** Waits for all, so that nothing is sent after a rollback, and throws the first failure, which caused the rest. */
async function allInOrder<T extends readonly Promise<unknown>[] | []>(promises: T) {
  for (const outcome of await Promise.allSettled(promises)) {
    if (outcome.status === "rejected") throw outcome.reason;
  }
  return Promise.all(promises);
}
