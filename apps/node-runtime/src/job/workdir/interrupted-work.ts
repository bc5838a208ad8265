import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { EventBody } from "@oz0/job-store";
import { recoverSandbox } from "@oz0/sandbox";
import type { Workdir } from "@oz0/workdir";
import type { Tenant } from "../../tenant.ts";
import { sessionFolders } from "../agent/session-home.ts";
import { lacksClone, specHere } from "../repo/place.ts";
import type { Run } from "../run.ts";
import { closeCheckpoint, workdirOf } from "./close-checkpoint.ts";

// File times come from a coarser clock than the log's, and a killed process loses its last buffered events.
const LAST_WORDS_MS = 100;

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

/**
 * Closes what killed jobs left open in a locked workdir, or else its next changes would count as theirs. Returns the id of
 * one that another process is recovering.
 */
export async function closeAbandonedWork(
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
  const { events, ...closing } = await closeCheckpoint(workdir, lease, before);

  let diedAt = 0;
  for await (const [last] of tenant.jobs.events(id, last_seq - 1))
    diedAt = Date.parse(last!.time) + LAST_WORDS_MS;
  const { files } = await workdir.changes(closing.progress.turns.slice(progress.turns?.length));
  const later = files.filter(
    ({ path }) => (lstatSync(join(workdir.path, path), { throwIfNoEntry: false })?.ctimeMs ?? 0) > diedAt,
  );
  const doubtful = [...(progress.doubtful ?? []), ...later.map(({ path }) => path)];

  const notices = findings.map(({ message }): EventBody => ({ type: "notice", text: message }));
  await lease.append(
    [...notices, ...events].map((body) => ({ time: Date.now(), body })),
    { ...closing, progress: { ...closing.progress, doubtful } },
  );
}
