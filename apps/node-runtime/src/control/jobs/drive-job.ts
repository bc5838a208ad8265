import type { Outcome } from "@oz0/job-store";
import type { Run, RunOptions } from "../../job/run.ts";
import type { ApprovalMode } from "../../job/spec.ts";
import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";
import type { Caller } from "../operation.ts";
import { findJob, followJob, isSettled, type StoredJob } from "./read-job.ts";

/**
 * Sees a job's stored signals dealt with: by this process, by the one that holds the job, or by its home node. Their
 * events after `after` are passed on meanwhile.
 */
export async function driveJob(
  tenant: Tenant,
  id: string,
  after: number,
  options: RunOptions,
): Promise<Outcome> {
  if (tenant.store.home !== undefined && !tenant.jobs.isHere(await findJob(tenant, id))) {
    await setApprovalMode(tenant, id, options.onApproval === "ask" ? "wait" : options.onApproval);
    await tenant.jobs.wake(id);
    return (await followJob(tenant, id, after, options.onEvents, (job) => isSettled(tenant, job))).outcome!;
  }
  for (;;) {
    const lease = await tenant.jobs.acquire(id);
    if (!lease) {
      after = (await followJob(tenant, id, after, options.onEvents)).last_seq;
      continue;
    }
    for await (const events of tenant.jobs.events(id, after)) await options.onEvents(events);
    const outcome = await settle(lease);
    if (!outcome) return (await (await import("../../job/run-job.ts")).runJob(tenant, lease, options))!;
    await lease.release();
    return outcome;
  }
}

/** The outcome of a job that has nothing more to do. A cancel that came too late is dropped, or it would stop the next prompt. */
export async function settle(lease: Run["lease"]): Promise<Outcome | undefined> {
  if (!lease.job.outcome) return undefined;
  const signals = await lease.signals();
  if (signals.some(({ type }) => type === "prompt")) return undefined;
  if (signals.length > 0) await lease.append([], { consumed: signals.map(({ id }) => id) });
  return lease.job.outcome;
}

/** Says how the next process to run a job treats approvals. A job at work keeps its mode. */
export async function setApprovalMode(tenant: Tenant, id: string, mode: ApprovalMode): Promise<void> {
  if ((await findJob(tenant, id)).progress.onApproval === mode) return;
  const lease = await tenant.jobs.acquire(id, { rowsOnly: true });
  try {
    await lease?.append([], { progress: { onApproval: mode } });
  } finally {
    await lease?.release();
  }
}

/** Resolves once the job has ended, also when the process that ran it is gone. */
export async function cancelJob(
  { tenant, onEvents }: Pick<Caller, "tenant" | "onEvents">,
  id: string,
): Promise<Outcome> {
  const job = await findJob(tenant, id);
  if (await isSettled(tenant, job)) return job.outcome!;
  await tenant.jobs.signal(id, { type: "cancel" });
  if (!tenant.jobs.isHere(job)) return (await import("./elsewhere.ts")).cancelByRows(tenant, id, onEvents);
  // What another process writes is for that process to report.
  const after = job.held ? (await followJob(tenant, id, job.last_seq, () => {})).last_seq : job.last_seq;
  return driveJob(tenant, id, after, { onApproval: "wait", onEvents: (events) => onEvents?.(id, events) });
}

/** Stores another prompt for a job. Returns where its log ended, and whether it was at work. */
export async function sendPrompt(
  tenant: Tenant,
  id: string,
  text: string,
): Promise<{ after: number; busy: boolean }> {
  const { checkPrompt } = await import("../starting/preflight.ts");
  checkPrompt(text);
  const job = await findJob(tenant, id);
  if (job.root !== id) throw new UsageError(`${id} is a colleague's job. Send the prompt to ${job.root}.`);
  if (job.spec.batch)
    throw new UsageError(
      `${id} has a job for each repository. Send the prompt to one of them, or fire it again.`,
    );
  if (!job.held) await checkCanGoOn(tenant, job);
  await tenant.jobs.signal(id, { type: "prompt", text, replaces: !job.held });
  return { after: job.last_seq, busy: job.held };
}

/**
 * Checks that a job is unfinished and could run, and returns the `seq` after which to show it: early enough to
 * include what it still asks.
 */
export async function resumeJob(tenant: Tenant, id: string): Promise<number> {
  const job = await findJob(tenant, id);
  if (job.outcome)
    throw new UsageError(
      `${id} has finished (${job.outcome.status}). Give it another prompt with oz0 job send.`,
      { code: "Conflict" },
    );
  if (!job.held) await checkCanGoOn(tenant, job);
  const open = new Set((await tenant.approvals.pending(id)).map((approval) => approval.id));
  if (open.size === 0) return job.last_seq;
  for await (const events of tenant.jobs.events(id)) {
    const asked = events.find((event) => event.type === "approval.requested" && open.has(event.approval));
    if (asked) return asked.seq - 1;
  }
  return job.last_seq;
}

async function checkCanGoOn(tenant: Tenant, job: StoredJob): Promise<void> {
  if (tenant.jobs.isHere(job)) await (await import("../starting/preflight.ts")).preflight(tenant, job.spec);
  else await (await import("./elsewhere.ts")).checkHomeIsUp(tenant, job);
}
