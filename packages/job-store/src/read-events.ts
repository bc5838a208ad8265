import { sql } from "kysely";
import type { Queries } from "./database.ts";
import { type JobEvent, toEvent } from "./events.ts";
import type { JobRef } from "./job.ts";

const EVENTS_PER_PAGE = 200;

export async function* readEvents(queries: Queries, job: JobRef, after: number): AsyncGenerator<JobEvent[]> {
  for (;;) {
    const page = selectEvents(queries, job).where("seq", ">", after).orderBy("seq").limit(EVENTS_PER_PAGE);
    const rows = await page.execute();
    if (rows.length > 0) yield rows.map((row) => toEvent(job.id, row.seq, row.time, JSON.parse(row.data)));
    if (rows.length < EVENTS_PER_PAGE) return;
    after = rows.at(-1)!.seq;
  }
}

export async function readLatestEvent(
  queries: Queries,
  job: JobRef,
  type: JobEvent["type"],
): Promise<JobEvent | undefined> {
  // As a literal, so that the index of plans can serve it.
  const latest = selectEvents(queries, job).where("type", "=", sql.lit(type)).orderBy("seq", "desc").limit(1);
  const row = await latest.executeTakeFirst();
  return row && toEvent(job.id, row.seq, row.time, JSON.parse(row.data));
}

function selectEvents(queries: Queries, { tenant, id }: JobRef) {
  return queries
    .selectFrom("events")
    .select(["seq", "time", "data"])
    .where((where) => where.and({ tenant, job: id }));
}
