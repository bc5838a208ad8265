import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { promisify } from "node:util";
import { openWorkdir, WorkdirError } from "@oz0/workdir";
import type { Run } from "../../job/run.ts";
import type { JobProgress } from "../../job/spec.ts";
import type { Tenant } from "../../tenant.ts";

/** Removes the jobs that finished before `time`, with their events, editor threads, session homes and checkpoints. */
export async function pruneJobs(tenant: Tenant, time: number, dryRun: boolean) {
  const retention = tenant.store.retention(tenant.name);
  // Stored, so that a folder that is busy now, or a prune that is killed, is seen to by the next one.
  const untidy = tenant.store.settings<true>(tenant.name, "untidy-workdir");
  const jobs: string[] = [];

  for (const root of await retention.finishedBefore(time)) {
    if (!(await mayRemove(tenant, root))) continue;
    const family = await retention.family(root);
    await withIdle(tenant, family, time, async (leases) => {
      jobs.push(...family);
      if (dryRun) return;
      for (const { job } of leases) {
        await untidy.set(job.spec.workdir, true);
        await removeFolder(tenant.folders.job(job.id));
      }
      await tenant.threads.remove(root);
      await retention.remove(family);
    });
  }

  if (!dryRun) await pruneEmptyThreads(tenant, time);

  const busy: string[] = [];
  for (const path of dryRun ? [] : (await untidy.list()).keys()) {
    if (await pruneCheckpoints(tenant, path)) await untidy.remove(path);
    else busy.push(path);
  }
  return { jobs, busy_workdirs: busy };
}

// An editor that still has one open stores it again with its first prompt.
async function pruneEmptyThreads({ threads, jobs }: Tenant, time: number): Promise<void> {
  for (const [id, { used, openedAt }] of await threads.list()) {
    if (!used && openedAt < time && !(await jobs.get(id))) await threads.remove(id);
  }
}

// Another machine removes its own jobs, along with their files.
async function mayRemove(tenant: Tenant, id: string): Promise<boolean> {
  const job = tenant.store.home === undefined ? undefined : await tenant.jobs.get(id);
  if (!job?.home || tenant.jobs.isHere(job)) return true;
  return (await tenant.store.members.get(job.home))?.state === "removed";
}

/** Runs `work` with the leases of all the jobs, unless one of them has been taken up again. */
async function withIdle(
  tenant: Tenant,
  ids: string[],
  time: number,
  work: (leases: Run["lease"][]) => Promise<void>,
): Promise<void> {
  const leases: Run["lease"][] = [];
  try {
    for (const id of ids) {
      const lease = await tenant.jobs.acquire(id, { rowsOnly: true });
      if (!lease) return;
      leases.push(lease);
      const { outcome, updated_at } = lease.job;
      if (!outcome || Date.parse(updated_at) >= time || (await tenant.jobs.isPrompted(id))) return;
    }
    await work(leases);
  } finally {
    for (const lease of leases) await lease.release();
  }
}

// Tools such as Go leave read-only folders in the agent's home.
async function removeFolder(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true }).catch(async () => {
    await promisify(execFile)("chmod", ["-R", "u+rwX", folder]);
    await rm(folder, { recursive: true, force: true });
  });
}

async function pruneCheckpoints(tenant: Tenant, path: string): Promise<boolean> {
  const workdir = openWorkdir(path, tenant.folders.home);
  // A link in its place leads to another folder's checkpoints.
  if (workdir.path !== path) return false;
  const lock = await workdir.lock({ holder: "oz0 job prune" }).catch((error) => {
    if (!(error instanceof WorkdirError && error.code === "WorkdirLocked")) throw error;
  });
  if (!lock) return false;
  try {
    const others = await tenant.store.retention(tenant.name).progressIn<JobProgress>(path);
    await workdir.prune(others.flatMap(checkpointsOf));
    return true;
  } finally {
    lock.release();
  }
}

function checkpointsOf({ turns = [], undone = [], openCheckpoint }: Partial<JobProgress>): string[] {
  const ids = [...turns, ...undone].flatMap(({ before, after }) => [before, after]);
  return openCheckpoint === undefined ? ids : [...ids, openCheckpoint];
}
