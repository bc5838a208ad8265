import type { JobEvent, Outcome } from "@oz0/job-store";
import { runJob } from "../job/run-job.ts";
import type { Run } from "../job/run.ts";
import type { Tenant } from "../tenant.ts";

export interface DetachedOptions {
  /** Aborting it parks the job: its agent is stopped, and any node can go on with it. */
  park: AbortSignal;
  onEvents: (events: JobEvent[]) => void | Promise<void>;
}

/** Runs a job that nobody is attached to, until it ends or is parked. */
export async function runDetached(
  tenant: Tenant,
  lease: Run["lease"],
  options: DetachedOptions,
): Promise<Outcome | undefined> {
  const { outcome, progress } = lease.job;
  if (outcome) {
    await lease.wakeAt(null);
    if (!(await lease.signals()).some((signal) => signal.type === "prompt")) {
      await lease.release();
      return undefined;
    }
  }
  if (lease.job.status === "queued") {
    for await (const events of tenant.jobs.events(lease.job.id)) await options.onEvents(events);
  }
  const onApproval =
    progress.onApproval === "allow" || progress.onApproval === "deny" ? progress.onApproval : "wait";
  return runJob(tenant, lease, { onApproval, detached: options.park, onEvents: options.onEvents });
}
