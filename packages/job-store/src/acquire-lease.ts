import type { Database, Queries } from "./database.ts";
import { StoreError } from "./errors.ts";
import { type JobRef, toJob } from "./job.ts";
import { Lease } from "./lease.ts";

/** With a `home`, the job's files must be there or nowhere yet. */
export async function acquireLease<Spec, Progress>(
  database: Database,
  { tenant, id }: JobRef,
  home: string | undefined,
): Promise<Lease<Spec, Progress> | undefined> {
  const holder = database.holder();
  const row = await database.transact(
    async (transaction) => {
      const current = await transaction
        .selectFrom("jobs")
        .select(["holder", "home"])
        .where((where) => where.and({ tenant, id }))
        .executeTakeFirst();
      if (home !== undefined && current?.home && current.home !== home)
        throw await elsewhere(transaction, id, current.home);
      if (!current || (current.holder !== null && (await database.isAlive(current.holder)))) return undefined;
      return (
        transaction
          .updateTable("jobs")
          .set((job) => ({ holder, epoch: job("epoch", "+", 1) }))
          // Whoever takes a job from the dead may only want to look at it, and it is still to be run.
          .$if(current.holder !== null, (update) => update.set({ wake_at: Date.now() }))
          .where("id", "=", id)
          .returningAll()
          .executeTakeFirst()
      );
    },
    { holder },
  );
  return (
    row &&
    new Lease(database, tenant, await toJob<Spec, Progress>(database, row), {
      epoch: row.epoch,
      holder,
      home,
    })
  );
}

export async function elsewhere(queries: Queries, id: string, home: string): Promise<StoreError> {
  const node = await queries.selectFrom("members").select("name").where("id", "=", home).executeTakeFirst();
  return new StoreError(
    "Elsewhere",
    node
      ? `The files of ${id} are on the node ${node.name}. Run this there, or set OZ0_URL to that node.`
      : `The files of ${id} are on the machine that started it. Run this there.`,
  );
}
