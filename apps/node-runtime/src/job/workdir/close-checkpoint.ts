import type { EventBody } from "@oz0/job-store";
import { openWorkdir, type Turn, type Workdir } from "@oz0/workdir";
import type { Tenant } from "../../tenant.ts";
import type { Run } from "../run.ts";
import type { JobSpec, StoredPatch } from "../spec.ts";

const MAX_LISTED = 1000;
const MAX_PATCH_BYTES = 32 << 20;

/** What to commit once the work after a checkpoint has ended. */
interface Closing {
  patch?: StoredPatch;
  events: EventBody[];
  progress: { turns: Turn[]; openCheckpoint: undefined };
}

export function workdirOf(tenant: Tenant, spec: JobSpec): Workdir {
  return openWorkdir(spec.workdir, tenant.folders.home);
}

export async function closeCheckpoint(
  workdir: Workdir,
  lease: Run["lease"],
  before: string,
): Promise<Closing> {
  const { turns: earlier = [] } = lease.job.progress;
  const after = await workdir.checkpoint({ since: before });
  const turns = after === before ? earlier : [...earlier, { before, after }];
  return {
    patch: lease.job.spec.repo && turns !== earlier ? await patchToStore(workdir, turns) : undefined,
    events: await describeChanges(workdir, turns, earlier.length),
    progress: { turns, openCheckpoint: undefined },
  };
}

/** A clone is on one machine only, so what changed in it goes into the store. */
async function patchToStore(workdir: Workdir, turns: Turn[]): Promise<StoredPatch> {
  // A patch can also be too large for git to hand over, and that must not cost the job its checkpoint.
  const patch = await workdir.diff(turns, { binary: true }).catch(() => undefined);
  const fits = patch !== undefined && patch.length <= MAX_PATCH_BYTES;
  return { ...(await workdir.changes(turns)), base64: fits ? patch.toString("base64") : undefined };
}

async function describeChanges(workdir: Workdir, turns: Turn[], known: number): Promise<EventBody[]> {
  if (turns.length === 0) return [];
  const { files, uncovered } = await workdir.changes(turns);
  if (files.length + uncovered.length === 0) return [];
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
