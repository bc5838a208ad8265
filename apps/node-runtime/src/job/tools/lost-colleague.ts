import { runJob } from "../run-job.ts";
import type { Run } from "../run.ts";

/** Finishes the colleague that was at work when the job's process died. With nobody waiting for it, it fails at once. */
export async function endLostColleague({ tenant, log }: Run, id: string): Promise<void> {
  const lease = await tenant.jobs.acquire(id);
  if (lease && !lease.job.outcome) await runJob(tenant, lease, { onApproval: "wait", onEvents: () => {} });
  else await lease?.release();
  await log.commit([], { progress: { colleague: undefined } });
}
