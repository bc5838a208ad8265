import { newId } from "@oz0/job-store";
import { cancelByRows } from "../../control/jobs/elsewhere.ts";
import { driveJob } from "../../control/jobs/drive-job.ts";
import { canPlace } from "../../control/starting/placement.ts";
import { JobFailure, JobParked } from "../failure.ts";
import type { Run } from "../run.ts";
import { type Batch, type BatchEntry, startedEvent } from "../spec.ts";
import { describeEntry, summarize } from "./batch-summary.ts";
import { specHere } from "./place.ts";

/**
 * Runs one job for each repository, a few at a time, and has no agent itself. With someone attached, they run in
 * this process. Otherwise any node takes them, and this job is parked until one ends.
 */
export async function runBatch(run: Run, batch: Batch): Promise<void> {
  const { lease, log, inbox, options, stopped } = run;
  if (options.detached) {
    lease.dropHome();
    await log.commit([], { progress: {} });
  }
  const entries = lease.job.progress.batch ?? (await plan(run, batch));
  const driven = new Map<string, Promise<unknown>>();
  try {
    for (;;) {
      stopped.throwIfAborted();
      await collectResults(run, entries);
      const open = entries.filter((entry) => !entry.result).slice(0, batch.concurrency);
      if (open.length === 0) break;
      for (const entry of open) await start(run, batch, entries, entry);
      if (options.detached) {
        await log.commit(inbox.status("jobs"));
        throw new JobParked();
      }
      for (const { job } of open) {
        // A job that is prompted again before its end is noticed needs driving again.
        if (!driven.has(job))
          driven.set(
            job,
            drive(run, job).then(() => driven.delete(job)),
          );
      }
      await raceWithStop(
        open.map(({ job }) => driven.get(job)!),
        stopped,
      );
    }
  } catch (error) {
    if (error instanceof JobParked || lease.lost.aborted) throw error;
    run.stop(error);
    await cancelOpen(run, entries, driven);
  }

  const output = summarize(batch, entries);
  await log.commit([{ type: "text", text: output }], { progress: { output } });
  const failed = entries.filter(({ result }) => result?.status !== "succeeded").length;
  if (failed > 0) {
    const message = `${failed} of ${entries.length} repositories' jobs did not succeed. See each with oz0 job show.`;
    throw new JobFailure("RuntimeFailed", message);
  }
}

// The ids are stored before any job has one, so that no crash can start a repository twice.
async function plan({ lease, log }: Run, { repos }: Batch): Promise<BatchEntry[]> {
  const signal = (await lease.signals()).find((candidate) => candidate.type === "prompt")!;
  const batch = repos.map(() => ({ job: newId("job") }));
  await log.commit([{ type: "prompt", text: signal.text, by: "person" }], {
    consumed: [signal.id],
    progress: {
      batch,
      task: { prompt: signal.text, used: { steps: 0, ms: 0 }, explanations: 0, wait: { for: "jobs" } },
    },
  });
  return batch;
}

async function start(run: Run, { repos }: Batch, entries: BatchEntry[], entry: BatchEntry): Promise<void> {
  const { tenant, lease, log, options } = run;
  const { job: id } = entry;
  const known = await tenant.jobs.get(id);
  const repo = repos[entries.indexOf(entry)]!;
  if (!known) {
    const spec = specHere(tenant, {
      root: id,
      spec: { ...run.spec, batch: undefined, repo, partOf: run.id },
    });
    await tenant.jobs.create({
      id,
      agent: lease.job.agent,
      title: lease.job.title,
      prompt: lease.job.progress.task!.prompt,
      spec,
      workdir: spec.workdir,
      progress: { onApproval: options.onApproval },
      detach: options.detached && startedEvent(spec),
      anywhere: options.detached && (await canPlace(tenant.store, spec)),
    });
  } else if (options.detached && known.last_seq === 0) await tenant.jobs.wake(id);
  if (entry.started) return;
  entry.started = true;
  await log.commit([{ type: "repo.job", url: repo.url, ref: repo.ref, id, status: "queued" }], {
    progress: { batch: entries },
  });
}

async function collectResults({ tenant, spec, log }: Run, entries: BatchEntry[]): Promise<void> {
  for (const [index, entry] of entries.entries()) {
    if (!entry.started || entry.result) continue;
    entry.result = await describeEntry(tenant, entry.job);
    if (!entry.result) continue;
    const { url, ref } = spec.batch!.repos[index]!;
    await log.commit([{ type: "repo.job", url, ref, id: entry.job, status: entry.result.status }], {
      progress: { batch: entries },
    });
  }
}

/** Whoever is attached to the batch sees its jobs' approvals, and so can answer them. */
function drive({ tenant, options, stop }: Run, id: string, after = 0): Promise<unknown> {
  return driveJob(tenant, id, after, {
    onApproval: options.onApproval,
    onEvents(events) {
      const approvals = events.filter(({ type }) => type.startsWith("approval."));
      return approvals.length > 0 && !options.detached ? options.onEvents(approvals) : undefined;
    },
  }).catch(stop);
}

async function cancelOpen(run: Run, entries: BatchEntry[], driven: Map<string, Promise<unknown>>) {
  const { jobs } = run.tenant;
  const ending: Promise<unknown>[] = [];
  for (const entry of entries.filter(({ result }) => !result)) {
    const job = await jobs.get(entry.job);
    entry.started ||= job !== undefined;
    if (!job || job.outcome) continue;
    await jobs.signal(job.id, { type: "cancel" });
    if (!jobs.isHere(job)) ending.push(cancelByRows(run.tenant, job.id));
    else ending.push(driven.get(job.id) ?? drive(run, job.id, job.last_seq));
  }
  await Promise.all([...ending, ...driven.values()]);
  await collectResults(run, entries);
}

function raceWithStop(work: Promise<unknown>[], stopped: AbortSignal): Promise<unknown> {
  let onStop!: () => void;
  const stopping = new Promise<void>((resolve) => (onStop = resolve));
  if (stopped.aborted) onStop();
  stopped.addEventListener("abort", onStop);
  return Promise.race([...work, stopping]).finally(() => stopped.removeEventListener("abort", onStop));
}
