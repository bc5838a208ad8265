import type { Database } from "./database.ts";
import type { EventBody } from "./events.ts";
import { newId, topics } from "./ids.ts";
import { insertEvents } from "./insert-events.ts";
import { insertSignal } from "./signals.ts";

/** An idempotency key, with the hash of the request that came with it. */
export interface RequestKey {
  key: string;
  hash: string;
}

export interface NewJob<Spec, Progress> {
  id?: string;
  agent: string;
  title: string;
  prompt: string;
  spec: Spec;
  root?: string;
  progress?: Partial<Progress>;
  workdir?: string;
  /** Makes the call fail if the tenant has a job with that key. */
  once?: RequestKey;
  /** Hands the job to the nodes, with this first event. */
  detach?: EventBody;
  /** It is bound to the machine on which it begins, rather than to this one. */
  anywhere?: boolean;
}

export async function createJob(
  database: Database,
  tenant: string,
  job: NewJob<unknown, unknown>,
  home: string | undefined,
): Promise<string> {
  const id = job.id ?? newId("job");
  const now = Date.now();
  await database.transact(async (transaction) => {
    await transaction
      .insertInto("jobs")
      .values({
        id,
        tenant,
        root: job.root ?? id,
        agent: job.agent,
        title: job.title,
        status: "queued",
        spec: JSON.stringify(job.spec),
        progress: JSON.stringify(job.progress ?? {}),
        created_at: now,
        updated_at: now,
        epoch: 0,
        home: job.anywhere ? null : home,
        workdir: job.workdir,
        wake_at: job.detach && now,
      })
      .execute();
    await insertSignal(transaction, { tenant, id }, { type: "prompt", text: job.prompt });
    if (job.once) {
      await transaction
        .insertInto("request_keys")
        .values({ tenant, ...job.once, job: id })
        .execute();
    }
    if (job.detach) {
      const first = [{ time: now, body: job.detach }];
      await transaction.executeQuery(insertEvents(transaction, { job: id, epoch: 0 }, 0, first));
    }
  });
  database.notify(topics.lists(tenant));
  if (job.detach) database.notify(topics.woken);
  return id;
}
