import type { Queries } from "./database.ts";

/** Asks for a job to be run now. Notify `topics.woken` after the commit. */
export async function wake(queries: Queries, tenant: string, id: string): Promise<void> {
  await queries
    .updateTable("jobs")
    .set({ wake_at: Date.now() })
    .where((where) => where.and({ tenant, id }))
    .execute();
}
