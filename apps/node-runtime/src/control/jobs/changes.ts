import { type Changes, type Undone, WorkdirError } from "@oz0/workdir";
import { workdirOf } from "../../job/workdir/close-checkpoint.ts";
import { closeInterruptedWork } from "../../job/workdir/interrupted-work.ts";
import { lacksClone, specHere } from "../../job/repo/place.ts";
import type { Run } from "../../job/run.ts";
import type { StoredPatch } from "../../job/spec.ts";
import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";
import { checkJobFolder } from "../guests.ts";
import type { Caller } from "../operation.ts";
import { findJob, type StoredJob } from "./read-job.ts";

export interface JobDiff extends Changes {
  patch: Buffer;
  /** The job is at work, and what it has done since it last stopped is not included. */
  partial: boolean;
}

/** What a job changed. After an undo, what was undone, so that it can be applied again. */
export async function diffJob(tenant: Tenant, id: string): Promise<JobDiff> {
  let job = await findJob(tenant, id);
  if (job.spec.batch)
    throw new UsageError(
      `${id} has a job for each repository, and each has its own diff. See oz0 job trace ${id}.`,
    );
  if (!job.held && job.progress.openCheckpoint !== undefined && tenant.jobs.isHere(job)) {
    job = await withLease(tenant, id, async (lease) => lease.job);
  }
  const { turns = [], undone = [], openCheckpoint } = job.progress;
  const partial = openCheckpoint !== undefined;
  const stored = job.spec.repo && (await tenant.jobs.patch<StoredPatch>(id));
  if (stored?.base64 !== undefined) {
    const { base64, ...changes } = stored;
    return { ...changes, patch: Buffer.from(base64, "base64"), partial };
  }
  await tenant.jobs.checkNotElsewhere(job);
  if (stored) needClone(tenant, job, "Its patch is too large to store");
  const shown = turns.length > 0 ? turns : undone;
  const workdir = workdirOf(tenant, specHere(tenant, job));
  return {
    ...(await workdir.changes(shown)),
    patch: await workdir.diff(shown, { binary: job.spec.repo !== undefined }),
    partial,
  };
}

export async function undoJob(caller: Caller, id: string): Promise<Undone> {
  const { tenant } = caller;
  checkJobFolder(caller, (await findJob(tenant, id)).spec);
  return withLease(tenant, id, async (lease) => {
    const { turns = [], doubtful = [] } = lease.job.progress;
    if (turns.length === 0) return { restored: [], removed: [] };
    if (doubtful.length > 0) {
      throw new WorkdirError(
        "UndoConflict",
        `The process of ${id} was killed, and these changed after its last event, perhaps by you: ${doubtful.join(", ")}. ` +
          `Nothing was undone. If all of oz0 job diff ${id} is the agent's, pipe it to git apply --reverse.`,
      );
    }
    needClone(tenant, lease.job, "An undo changes its files");
    const workdir = workdirOf(tenant, specHere(tenant, lease.job));
    const lock = await workdir.lock({ holder: `the undo of ${id}` });
    const undone = await workdir.undo(turns).finally(() => lock.release());
    await lease.append([{ time: Date.now(), body: { type: "changes.undone" } }], {
      progress: { turns: [], undone: turns },
    });
    return undone;
  });
}

function needClone(tenant: Tenant, job: StoredJob, why: string): void {
  if (!lacksClone(specHere(tenant, job))) return;
  throw new UsageError(
    `The clone of ${job.id} is not on this machine. ${why}, so ask the node that ran it.`,
    {
      code: "Conflict",
    },
  );
}

async function withLease<T>(
  tenant: Tenant,
  id: string,
  work: (lease: Run["lease"]) => Promise<T>,
): Promise<T> {
  const lease = await tenant.jobs.acquire(id);
  if (!lease)
    throw new UsageError(`${id} is still at work. Wait for it, or stop it with: oz0 job cancel ${id}`, {
      code: "Conflict",
    });
  try {
    await closeInterruptedWork(tenant, lease);
    return await work(lease);
  } finally {
    await lease.release();
  }
}
