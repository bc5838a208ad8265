import type { Selectable } from "kysely";
import type { Database } from "./database.ts";
import type { Outcome } from "./events.ts";
import type { Tables } from "./tables.ts";

export type JobStatus = "queued" | "running" | "waiting" | Outcome["status"];

export interface JobRef {
  tenant: string;
  id: string;
}

export interface JobSummary {
  id: string;
  root: string;
  agent: string;
  title: string;
  status: JobStatus;
  /** Whether a living process holds the lease. */
  held: boolean;
  created_at: string;
  updated_at: string;
}

export interface Job<Spec = unknown, Progress = object> extends JobSummary {
  /** The runner's own description of the job, fixed when it is created. */
  spec: Spec;
  /** The runner's own notes, with which a later process goes on. */
  progress: Partial<Progress>;
  outcome: Outcome | null;
  last_seq: number;
  /** Whose disk has its files, where machines share the store. Null until it is bound to one. */
  home: string | null;
  /** When a node should next run it, or was asked to. */
  wake_at: number | null;
}

export const summaryColumns = [
  "id",
  "root",
  "agent",
  "title",
  "status",
  "holder",
  "created_at",
  "updated_at",
] as const;

export async function toSummary(
  database: Database,
  { holder, ...row }: Pick<Selectable<Tables["jobs"]>, (typeof summaryColumns)[number]>,
): Promise<JobSummary> {
  return {
    id: row.id,
    root: row.root,
    agent: row.agent,
    title: row.title,
    status: row.status as JobStatus,
    held: holder !== null && (await database.isAlive(holder)),
    created_at: new Date(row.created_at).toISOString(),
    updated_at: new Date(row.updated_at).toISOString(),
  };
}

export async function toJob<Spec, Progress>(
  database: Database,
  row: Selectable<Tables["jobs"]>,
): Promise<Job<Spec, Progress>> {
  const last = await database.queries
    .selectFrom("events")
    .select("seq")
    .where("job", "=", row.id)
    .orderBy("seq", "desc")
    .limit(1)
    .executeTakeFirst();
  return {
    ...(await toSummary(database, row)),
    spec: JSON.parse(row.spec),
    progress: JSON.parse(row.progress),
    outcome: row.outcome === null ? null : JSON.parse(row.outcome),
    last_seq: last?.seq ?? 0,
    home: row.home,
    wake_at: row.wake_at,
  };
}
