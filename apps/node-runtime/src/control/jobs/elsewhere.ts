import type { EventBody, Outcome } from "@oz0/job-store";
import { endingFor, JobCancelled } from "../../job/failure.ts";
import { closingEvent } from "../../job/waits/inbox.ts";
import type { Run } from "../../job/run.ts";
import { reasonFor } from "../../job/spend.ts";
import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";
import { cancelJob, settle } from "./drive-job.ts";
import { followJob, findJob, type StoredJob } from "./read-job.ts";
import type { Caller } from "../operation.ts";

/** Refuses more work for a job whose files are on another machine, unless a node there would take it up. */
export async function checkHomeIsUp(tenant: Tenant, { id, home }: StoredJob): Promise<void> {
  const node = home === null ? undefined : await tenant.store.members.get(home);
  if (home === null || node?.up) return;
  const where = !node
    ? "the machine that started it, which is no node. Run this there"
    : node.state === "removed"
      ? `the node ${node.name}, which was removed. Start a new job`
      : `the node ${node.name}, which is down. Start oz0 serve there and try again`;
  throw new UsageError(`The session and files of ${id} are on ${where}.`, { code: "Conflict" });
}

/** Sees a stored cancel through, without the job's files. Its home need not be up. */
export async function cancelByRows(
  tenant: Tenant,
  id: string,
  onEvents?: Caller["onEvents"],
): Promise<Outcome> {
  for (;;) {
    const outcome = await endByRows(tenant, id, new JobCancelled(), onEvents);
    if (outcome) return cancelParts(tenant, id, onEvents).then(() => outcome);
    await followJob(tenant, id, (await findJob(tenant, id)).last_seq, () => {});
  }
}

async function cancelParts(tenant: Tenant, id: string, onEvents: Caller["onEvents"]): Promise<void> {
  const parts = (await findJob(tenant, id)).progress.batch ?? [];
  for (const { job } of parts.filter(({ result }) => !result)) {
    if (await tenant.jobs.get(job)) await cancelJob({ tenant, onEvents }, job);
  }
}

/** Ends a job by its rows alone, for any machine to do. Resolves to nothing while a process holds the job. */
export async function endByRows(
  tenant: Tenant,
  id: string,
  reason: Error,
  onEvents?: Caller["onEvents"],
): Promise<Outcome | undefined> {
  const lease = await tenant.jobs.acquire(id, { rowsOnly: true });
  if (!lease) return undefined;
  try {
    const earlier = await settle(lease);
    if (earlier) return earlier;

    const signals = await lease.signals();
    const { progress } = lease.job;
    const pending = (await tenant.approvals.pending(id)).map((approval) => approval.id);
    const bodies: EventBody[] = [];
    for (const approval of new Set([...Object.keys(progress.asked ?? {}), ...pending]))
      bodies.push(closingEvent(approval, (await tenant.approvals.get(approval))?.answer));
    const cancel = signals.find((signal) => signal.type === "cancel");
    const ending = endingFor(cancel ? reasonFor(cancel) : reason);
    const outcome = { ...ending, output: "", cost_usd: await costSoFar(tenant, lease.job) };
    bodies.push({ type: "job.finished", ...outcome });
    const events = await lease.append(
      bodies.map((body) => ({ time: Date.now(), body })),
      {
        awaits: null,
        progress: { task: undefined, awaited: undefined, asked: undefined, output: undefined },
        consumed: signals.map((signal) => signal.id),
      },
    );
    await putToRest(tenant, lease);
    if (lease.job.spec.partOf && !lease.job.spec.parent) await tenant.jobs.wake(lease.job.spec.partOf);
    await onEvents?.(id, events);
    return outcome;
  } finally {
    await lease.release();
  }
}

/** A job with several repositories makes no calls of its own, and costs what their jobs do. */
async function costSoFar(tenant: Tenant, { id, progress }: StoredJob): Promise<number | null> {
  const payers = progress.batch?.map(({ job }) => job) ?? [id];
  const costs = await Promise.all(payers.map(async (job) => (await tenant.spend.ofJob(job)).cost_usd));
  return costs.includes(null) ? null : costs.reduce<number>((sum, cost) => sum + cost!, 0);
}

/** Leaves a finished job unscheduled. The last look comes after the write, so that no prompt goes unnoticed. */
export async function putToRest(tenant: Tenant, lease: Run["lease"]): Promise<void> {
  await lease.wakeAt(null);
  if (await tenant.jobs.isPrompted(lease.job.id)) await lease.wakeAt(Date.now());
}
