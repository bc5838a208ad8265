import { mkdirSync } from "node:fs";
import { JobLog, type Outcome } from "@oz0/job-store";
import type { Tenant } from "../tenant.ts";
import { Conversation } from "./conversation/conversation.ts";
import { endingFor, isBreach, JobCancelled, JobFailure, JobParked } from "./failure.ts";
import { checkHarnessFits } from "./agent/harness-needs.ts";
import { holdWorkdir } from "./workdir/hold-workdir.ts";
import { closeInterruptedWork } from "./workdir/interrupted-work.ts";
import { Inbox } from "./waits/inbox.ts";
import { Limits } from "./limits.ts";
import { dropTask, noteInterruption, takeUp } from "./recovery.ts";
import { specHere } from "./repo/place.ts";
import type { Run, RunOptions } from "./run.ts";
import { startedEvent } from "./spec.ts";
import { applyCaps, watchKillSwitch } from "./spend.ts";
import { isOver, sitOut, waitOf } from "./waits/waits.ts";

/**
 * Runs a job until it has dealt with every stored signal or is stopped, then finishes it and releases the lease.
 * A detached job may be parked instead, and then has no outcome yet. Rejects only when the store cannot be written;
 * the agent is gone by then too.
 */
export async function runJob(
  tenant: Tenant,
  lease: Run["lease"],
  options: RunOptions,
): Promise<Outcome | undefined> {
  const stopping = new AbortController();
  let reason: unknown;
  const stop = (why: unknown) => {
    // What ends a job must not hide behind its parking, nor a breach behind a cancel or a limit.
    const outranks = isBreach(why) || (reason instanceof JobParked && why instanceof JobFailure);
    if (!stopping.signal.aborted || outranks) reason = why;
    stopping.abort(why);
  };
  const { id } = lease.job;
  const spec = specHere(tenant, lease.job);
  const log = new JobLog(lease, { committed: (events) => options.onEvents(events), failed: stop });
  log.redact = options.parent?.log.redact;
  const parts = {
    tenant,
    lease,
    log,
    options,
    stop,
    stopped: stopping.signal,
    limits: new Limits(spec.agent, stop, options.parent?.limits),
  };
  const run: Run = { ...parts, id, spec, inbox: new Inbox(parts) };
  const conversation = new Conversation(run);
  const stopWatching = watchKillSwitch(run);
  const park = () => stop(new JobParked());
  options.detached?.addEventListener("abort", park);
  if (options.detached?.aborted) park();
  // Another node may soon take the job, and by then its agent must be gone.
  const abandon = () => stop(lease.lost.reason);
  lease.lost.addEventListener("abort", abandon);

  try {
    await begin(run);
    await work(run, conversation).catch(stop);
    const outcome =
      reason instanceof JobParked ? undefined : await finish(run, reason, conversation.message.text);
    await scheduleNextRun(run, outcome);
    if (outcome && spec.partOf && !spec.parent) await tenant.jobs.wake(spec.partOf);
    return outcome;
  } finally {
    options.detached?.removeEventListener("abort", park);
    lease.lost.removeEventListener("abort", abandon);
    run.inbox.close();
    stopWatching();
    await lease.release();
  }
}

async function begin(run: Run): Promise<void> {
  const { tenant, lease, log, spec, options } = run;
  // It is stored with the first commit below.
  lease.job.progress.onApproval = options.onApproval;
  if (lease.job.last_seq === 0) {
    await log.commit([startedEvent(spec)]);
  } else if (lease.job.status === "queued") {
    await log.commit([], { starts: true });
  } else {
    // Before any new event, since the last one dates the earlier process's death.
    await closeInterruptedWork(tenant, lease, run.stopped).catch(run.stop);
    await takeUp(run);
    const { colleague } = lease.job.progress;
    if (colleague) await (await import("./tools/lost-colleague.ts")).endLostColleague(run, colleague);
  }
  await run.inbox.check();
}

async function work(run: Run, conversation: Conversation): Promise<void> {
  const { spec, lease, options, stopped, stop } = run;
  await applyCaps(run);
  if (spec.parent && !options.parent)
    throw new JobFailure("NodeLost", `${spec.parent.job} no longer waits for this colleague.`);
  if (spec.batch) return (await import("./repo/batch.ts")).runBatch(run, spec.batch);
  stopped.throwIfAborted();
  if (run.tenant.store.home !== undefined) await (await import("./settle-in.ts")).settleIn(run);
  checkHarnessFits(spec);
  if (spec.scratch) mkdirSync(spec.workdir, { recursive: true });
  // A colleague works in the clone of the job that asked it.
  const repo = spec.parent ? undefined : spec.repo;
  if (repo) await (await import("./repo/clone.ts")).prepareClone(run, repo);

  do {
    stopped.throwIfAborted();
    const wait = waitOf(run, lease.job.progress.task);
    if (wait) await sitOut(run, wait, { park: options.detached !== undefined });
    await holdWorkdir(run, async () => {
      await conversation.work().catch(stop);
      await conversation.close();
    });
  } while (lease.job.progress.task);

  if (repo?.branch !== undefined && !spec.shadow && !stopped.aborted)
    await (await import("./repo/deliver.ts")).deliver(run, repo, repo.branch);
}

async function finish(run: Run, reason: unknown, output: string): Promise<Outcome> {
  const { id, tenant, lease, log, stopped } = run;
  const { batch, output: summary = "" } = lease.job.progress;
  if (run.spec.shadow && !batch) await (await import("./shadow-report.ts")).reportShadowed(run);
  const ending = stopped.aborted ? endingFor(reason) : ({ status: "succeeded", error: null } as const);
  const outcome = batch
    ? { ...ending, output: summary, cost_usd: (await import("./repo/batch-summary.ts")).costOf(batch) }
    : { ...ending, output, cost_usd: (await tenant.spend.ofJob(id)).cost_usd };
  // Prompts that a stopped job never took would surprise whoever reopens it.
  const leftOver = (await lease.signals()).filter((signal) => stopped.aborted || signal.type === "event");
  const [events = [], dropped] = await dropTask(run);
  if (reason instanceof JobCancelled && reason.message) events.push({ type: "notice", text: reason.message });
  await log.commit([...events, { type: "job.finished", ...outcome }], {
    ...dropped,
    progress: { ...dropped?.progress, output: undefined },
    consumed: leftOver.map((signal) => signal.id),
  });
  return outcome;
}

// The time is written before the last look at the rows, so that nothing given in between goes unnoticed.
async function scheduleNextRun(run: Run, outcome: Outcome | undefined): Promise<void> {
  const { lease, log } = run;
  await noteInterruption(run);
  const wait = waitOf(run, lease.job.progress.task);
  await log.commit();
  await lease.wakeAt(wait?.until ?? null);
  const signals = await lease.signals();
  const due = outcome
    ? signals.some((signal) => signal.type === "prompt")
    : !wait || (await isOver(wait)) || signals.some((signal) => signal.type === "cancel");
  if (due) await lease.wakeAt(Date.now());
}
