import { type CompiledQuery, sql } from "kysely";
import { type Engine, engineOf, lockRows, type Queries } from "./database.ts";
import type { EventBody } from "./events.ts";

export interface TimedEvent {
  time: number;
  body: EventBody;
}

interface Fence {
  job: string;
  epoch: number;
}

/** The most events in one statement, which bounds the number of statements that are kept prepared. */
export const EVENTS_PER_INSERT = 16;

const compiledBySize: Record<Engine, CompiledQuery[]> = { sqlite: [], postgres: [] };

/**
 * One statement that numbers events from `after`, and stores them only while the job has that epoch. It locks the
 * job's row, so that whoever takes over next sees these events.
 */
export function insertEvents(
  queries: Queries,
  { job, epoch }: Fence,
  after: number,
  events: TimedEvent[],
): CompiledQuery {
  const compiled = (compiledBySize[engineOf(queries)][events.length] ??= compile(queries, events.length));
  const parameters: unknown[] = [];
  for (const { time, body } of events) parameters.push(++after, time, body.type, JSON.stringify(body));
  parameters.push(job, epoch);
  return { query: compiled.query, queryId: compiled.queryId, sql: compiled.sql, parameters };
}

function compile(queries: Queries, size: number): CompiledQuery {
  const row = sql`(cast(${0} as bigint), cast(${0} as bigint), ${""}, ${""})`;
  return sql`insert into events (tenant, job, seq, time, type, data)
    select tenant, id, column1, column2, column3, column4
    from (values ${sql.join(Array.from({ length: size }, () => row))}) as batch, jobs
    where id = ${""} and epoch = ${0} ${lockRows(queries, "share")}`.compile(queries);
}
