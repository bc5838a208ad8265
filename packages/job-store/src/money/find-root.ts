import { type Queries, statement } from "../database.ts";

const selectRoot = statement<{ tenant: string; job: string }>()((queries, value) =>
  queries
    .selectFrom("jobs")
    .select("root")
    .where("id", "=", value("job"))
    .where("tenant", "=", value("tenant")),
);

/** A job that the store does not hold is its own root, so the ledger also serves a proxy that runs alone. */
export async function findRoot(queries: Queries, tenant: string, job: string): Promise<string> {
  return (await selectRoot(queries, { tenant, job })).rows[0]?.root ?? job;
}
