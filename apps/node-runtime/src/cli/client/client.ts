import type { JobEvent } from "@oz0/job-store";
import type { Operation } from "../../control/operation.ts";
import type { Source } from "../../control/plugins/sources.ts";

/** How a command reaches the operations: in this process, or on the node at `OZ0_URL`. */
export interface Client {
  /** What a suggested command needs in order to mean the same tenant. */
  readonly tenantFlag: string;
  call<Input, Output>(operation: Operation<Input, Output>, input: NoInfer<Input>): Promise<Output>;
  /** Passes on a job's events after `after`, until it has ended or nothing can run it. */
  follow(id: string, after: number, onEvents: (events: JobEvent[]) => void | Promise<void>): Promise<void>;
  /** A file or folder of the user's, in the form that operations take. */
  source(path: string): Source;
}

/** Reads pages until there are no more, or `limit` rows. */
export async function readPages<Row>(
  read: (page: { limit: number; cursor?: string }) => Promise<[rows: Row[], next: string | null]>,
  limit = Infinity,
): Promise<Row[]> {
  const all: Row[] = [];
  let cursor: string | undefined;
  while (all.length < limit) {
    const [rows, next] = await read({ limit: Math.min(1000, limit - all.length), cursor });
    all.push(...rows);
    if (next === null) break;
    cursor = next;
  }
  return all;
}
