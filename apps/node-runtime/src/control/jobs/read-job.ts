import type { Job, JobEvent, JobStatus, Outcome } from "@oz0/job-store";
import type { JobProgress, JobSpec } from "../../job/spec.ts";
import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";

export type StoredJob = Job<JobSpec, JobProgress>;

// A process that dies writes nothing, so nothing would wake a follower.
const DEATH_CHECK_MS = 250;

export async function findJob(tenant: Tenant, id: string): Promise<StoredJob> {
  const job = await tenant.jobs.get(id);
  if (job) return job;
  throw new UsageError(`The tenant ${tenant.name} has no job "${id}". See oz0 job list.`, {
    code: "NotFound",
  });
}

/** Passes on a job's events after `after` until `isOver`, by default until no process runs it. */
export async function followJob(
  tenant: Tenant,
  id: string,
  after: number,
  onEvents: (events: JobEvent[]) => void | Promise<void>,
  isOver: (job: StoredJob) => Promise<boolean> = async (job) => !job.held,
): Promise<StoredJob> {
  let wake = () => {};
  const stopWatching = tenant.jobs.watch(id, () => wake());
  const deathCheck = setInterval(() => wake(), DEATH_CHECK_MS);
  try {
    for (;;) {
      const changed = new Promise<void>((resolve) => (wake = resolve));
      const job = await findJob(tenant, id);
      const over = await isOver(job);
      for await (const events of tenant.jobs.events(id, after)) {
        after = events.at(-1)!.seq;
        await onEvents(events);
      }
      if (over) return job;
      await changed;
    }
  } finally {
    clearInterval(deathCheck);
    stopWatching();
  }
}

export function isFinished(status: JobStatus): status is Outcome["status"] {
  return status !== "queued" && status !== "running" && status !== "waiting";
}

/** Whether a job has finished, with no prompt waiting to reopen it. */
export async function isSettled(tenant: Tenant, job: StoredJob): Promise<boolean> {
  if (job.held || !job.outcome || (await tenant.jobs.isPrompted(job.id))) return false;
  // A process may have taken the prompt meanwhile.
  return (await findJob(tenant, job.id)).last_seq === job.last_seq;
}
