import { lstatSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { EventBody } from "@oz0/job-store";
import { recoverSandbox } from "@oz0/sandbox";
import { type Lock, type LockHolder, openWorkdir, type Turn, type Workdir } from "@oz0/workdir";
import type { Tenant } from "../../tenant.ts";
import { lacksClone, specHere } from "../repo/place.ts";
import type { Run } from "../run.ts";
import { sessionFolders } from "../agent/session-home.ts";
import type { JobProgress, JobSpec, StoredPatch } from "../spec.ts";

// File times come from a coarser clock than the log's, and a killed process loses its last buffered events.
const LAST_WORDS_MS = 100;
const MAX_LISTED = 1000;
const SLOW_MS = 3000;
const GIVE_WAY_MS = 100;
const MAX_PATCH_BYTES = 32 << 20;

export function workdirOf(tenant: Tenant, spec: JobSpec): Workdir {
  return openWorkdir(spec.workdir, tenant.folders.home);
}

/** Runs `work` with the workdir locked and a checkpoint on either side, then logs what the job has changed. */
export async function holdWorkdir(run: Run, work: () => Promise<void>): Promise<void> {
  const { tenant, lease, log, stopped } = run;
  // A colleague works under the lock and the checkpoint of the job that asked it.
  if (run.options.parent) return work();
  const workdir = workdirOf(tenant, run.spec);
  const lock = await lockTidied(run, workdir);
  try {
    const before = await sayIfSlow(run, workdir.checkpoint({ signal: stopped }));
    await log.commit([], { progress: { openCheckpoint: before } });
    try {
      await work();
    } finally {
      const turns = await sayIfSlow(run, closeTurn(workdir, lease.job.progress, before));
      const patch = await patchToStore(workdir, turns, lease);
      await log.commit(await describeChanges(workdir, turns, lease.job.progress), {
        patch,
        progress: { turns, openCheckpoint: undefined },
      });
    }
  } finally {
    lock.release();
  }
}

/** Does for a job whose process was killed what that process would have done last. The caller holds its lease. */
export async function closeInterruptedWork(
  tenant: Tenant,
  lease: Run["lease"],
  signal?: AbortSignal,
): Promise<void> {
  const { id, progress } = lease.job;
  const spec = specHere(tenant, lease.job);
  if (progress.openCheckpoint === undefined || lacksClone(spec)) return;
  const workdir = workdirOf(tenant, spec);
  const lock = await workdir.lock({ holder: id, wait: true, signal });
  await closeLocked(tenant, lease, workdir).finally(() => lock.release());
}

/** Takes the lock once no killed job's work is open. One that another process is recovering gets the lock first. */
async function lockTidied({ id, tenant, log, stopped }: Run, workdir: Workdir): Promise<Lock> {
  const told = new Set<string>();
  const onWait = ({ holder, path }: Pick<LockHolder, "holder" | "path">) => {
    if (!told.has(holder))
      void log.add({ type: "notice", text: `Waiting for ${holder}, which is working in ${path}.` });
    told.add(holder);
  };
  for (;;) {
    const lock = await workdir.lock({ holder: id, wait: true, signal: stopped, onWait });
    const recovering = await closeAbandonedWork(tenant, workdir, id).catch((error: unknown) => {
      lock.release();
      throw error;
    });
    if (recovering === undefined) return lock;
    lock.release();
    onWait({ holder: recovering, path: workdir.path });
    await sleep(GIVE_WAY_MS);
  }
}

// Otherwise this job's changes would count as the killed one's, and its masks' placeholders would stay.
async function closeAbandonedWork(
  tenant: Tenant,
  workdir: Workdir,
  own: string,
): Promise<string | undefined> {
  for (const { id, progress } of await tenant.jobs.unfinishedIn(workdir.path)) {
    if (id === own || progress.openCheckpoint === undefined) continue;
    const lease = await tenant.jobs.acquire(id);
    if (!lease) return id;
    await closeLocked(tenant, lease, workdir).finally(() => lease.release());
  }
  return undefined;
}

async function closeLocked(tenant: Tenant, lease: Run["lease"], workdir: Workdir): Promise<void> {
  const { id, progress, last_seq } = lease.job;
  const before = progress.openCheckpoint;
  if (before === undefined) return;
  const findings = await recoverSandbox(sessionFolders(tenant.folders.job(id)).sandbox);
  const turns = await closeTurn(workdir, progress, before);

  let diedAt = 0;
  for await (const [last] of tenant.jobs.events(id, last_seq - 1))
    diedAt = Date.parse(last!.time) + LAST_WORDS_MS;
  const { files } = await workdir.changes(turns.slice(progress.turns?.length));
  const later = files.filter(
    ({ path }) => (lstatSync(join(workdir.path, path), { throwIfNoEntry: false })?.ctimeMs ?? 0) > diedAt,
  );
  const doubtful = [...(progress.doubtful ?? []), ...later.map(({ path }) => path)];

  const notices = findings.map(({ message }): EventBody => ({ type: "notice", text: message }));
  const events = [...notices, ...(await describeChanges(workdir, turns, progress))].map((body) => ({
    time: Date.now(),
    body,
  }));
  const patch = await patchToStore(workdir, turns, lease);
  await lease.append(events, { patch, progress: { turns, doubtful, openCheckpoint: undefined } });
}

async function closeTurn(
  workdir: Workdir,
  { turns = [] }: Partial<JobProgress>,
  before: string,
): Promise<Turn[]> {
  const after = await workdir.checkpoint({ since: before });
  return after === before ? turns : [...turns, { before, after }];
}

async function sayIfSlow<T>({ options, spec }: Run, checkpoint: Promise<T>): Promise<T> {
  const message = `Recording the files in ${spec.workdir}, for diff and undo. Ignored files are skipped.`;
  const timer = setTimeout(() => options.onProgress?.(message), SLOW_MS);
  return checkpoint.finally(() => clearTimeout(timer));
}

/** A clone is on one machine only, so what changed in it goes into the store. */
async function patchToStore(
  workdir: Workdir,
  turns: Turn[],
  { job }: Run["lease"],
): Promise<StoredPatch | undefined> {
  if (!job.spec.repo || turns.length === (job.progress.turns?.length ?? 0)) return undefined;
  // A patch can also be too large for git to hand over, and that must not cost the job its checkpoint.
  const patch = await workdir.diff(turns, { binary: true }).catch(() => undefined);
  const fits = patch !== undefined && patch.length <= MAX_PATCH_BYTES;
  return { ...(await workdir.changes(turns)), base64: fits ? patch.toString("base64") : undefined };
}

async function describeChanges(
  workdir: Workdir,
  turns: Turn[],
  earlier: Partial<JobProgress>,
): Promise<EventBody[]> {
  if (turns.length === 0) return [];
  const { files, uncovered } = await workdir.changes(turns);
  if (files.length + uncovered.length === 0) return [];
  const known = earlier.turns?.length ?? 0;
  const latest = known > 0 ? await workdir.changes(turns.slice(known)) : undefined;
  return [
    {
      type: "changes",
      count: files.length,
      files: files.slice(0, MAX_LISTED),
      uncovered: uncovered.slice(0, MAX_LISTED),
      latest: latest?.files.slice(0, MAX_LISTED),
    },
  ];
}
