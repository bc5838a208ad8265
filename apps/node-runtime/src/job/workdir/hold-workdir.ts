import { setTimeout as sleep } from "node:timers/promises";
import type { Lock, LockHolder, Workdir } from "@oz0/workdir";
import type { Run } from "../run.ts";
import { closeCheckpoint, workdirOf } from "./close-checkpoint.ts";
import { closeAbandonedWork } from "./interrupted-work.ts";

const SLOW_MS = 3000;
const GIVE_WAY_MS = 100;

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
      const { events, ...alongside } = await sayIfSlow(run, closeCheckpoint(workdir, lease, before));
      await log.commit(events, alongside);
    }
  } finally {
    lock.release();
  }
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

async function sayIfSlow<T>({ options, spec }: Run, checkpoint: Promise<T>): Promise<T> {
  const message = `Recording the files in ${spec.workdir}, for diff and undo. Ignored files are skipped.`;
  const timer = setTimeout(() => options.onProgress?.(message), SLOW_MS);
  return checkpoint.finally(() => clearTimeout(timer));
}
