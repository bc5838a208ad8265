import type { Database, Queries } from "./database.ts";
import { topics } from "./ids.ts";
import type { JobRef } from "./job.ts";
import type { Scope } from "./money/types.ts";

/** What any process may ask of a job; it stays stored until the job has acted on it. */
export type Signal =
  | {
      type: "prompt";
      text: string;
      /** It takes the place of work that was left unfinished. */
      replaces?: boolean;
    }
  | { type: "event"; name: string; data: unknown }
  | {
      type: "cancel";
      /** For the trace, when no person asked for it. */
      reason?: string;
      /** The job fails, because the kill switch with this scope was turned on. */
      killSwitch?: Scope;
    };

export async function insertSignal(queries: Queries, { tenant, id }: JobRef, signal: Signal): Promise<void> {
  await queries
    .insertInto("signals")
    .values({ tenant, job: id, data: JSON.stringify(signal), created_at: Date.now() })
    .execute();
}

/** Oldest first. */
export async function readSignals(
  queries: Queries,
  { tenant, id }: JobRef,
): Promise<({ id: number } & Signal)[]> {
  const rows = await queries
    .selectFrom("signals")
    .select(["id", "data"])
    .where((where) => where.and({ tenant, job: id }))
    .orderBy("id")
    .execute();
  return rows.map((row) => ({ id: row.id, ...JSON.parse(row.data) }));
}

export async function sendEvent(
  database: Database,
  tenant: string,
  name: string,
  data: unknown,
): Promise<string[]> {
  const ids = await database.transact(async (transaction) => {
    const rows = await transaction
      .updateTable("jobs")
      .set({ awaited_event: null, wake_at: Date.now() })
      .where((where) => where.and({ tenant, awaited_event: name }))
      .returning("id")
      .execute();
    for (const { id } of rows) await insertSignal(transaction, { tenant, id }, { type: "event", name, data });
    return rows.map((row) => row.id);
  });
  for (const topic of [...ids.map(topics.inbox), topics.woken]) database.notify(topic);
  return ids;
}
