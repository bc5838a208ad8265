import type { Queries } from "./database.ts";
import type { Outcome } from "./events.ts";

export interface EvidenceQuery {
  agent?: string;
  status?: Outcome["status"];
  /** Only jobs created from this time on. */
  since?: number;
  /** The most jobs, and the most refusals of each. */
  limit: number;
}

export interface PastJob extends Outcome {
  job: string;
  agent: string;
  title: string;
  created_at: string;
  refusals: { tool: string; by: string; reason: string }[];
}

/** A tenant's finished jobs, newest first. */
export async function findEvidence(
  queries: Queries,
  tenant: string,
  { agent, status, since = 0, limit }: EvidenceQuery,
): Promise<PastJob[]> {
  const rows = await queries
    .selectFrom("jobs")
    .select(["id", "agent", "title", "created_at", "outcome"])
    .where((where) => where.and({ tenant, agent, status }))
    .where("outcome", "is not", null)
    .where("created_at", ">=", since)
    .orderBy("created_at", "desc")
    .limit(limit)
    .execute();
  return Promise.all(
    rows.map(async (row) => ({
      job: row.id,
      agent: row.agent,
      title: row.title,
      created_at: new Date(row.created_at).toISOString(),
      ...(JSON.parse(row.outcome!) as Outcome),
      refusals: await findRefusals(queries, row.id, limit),
    })),
  );
}

async function findRefusals(queries: Queries, job: string, limit: number): Promise<PastJob["refusals"]> {
  const rows = await queries
    .selectFrom("events")
    .select("data")
    .where((where) => where.and({ job, type: "decision" }))
    // Inside a JSON string these quotes would be escaped, so only the field itself matches.
    .where("data", "like", '%"allowed":false%')
    .orderBy("seq")
    .limit(limit)
    .execute();
  return rows.map(({ data }) => {
    const { tool, by, reason } = JSON.parse(data);
    return { tool, by, reason };
  });
}
