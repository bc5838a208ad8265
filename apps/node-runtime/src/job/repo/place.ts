import { existsSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import type { Tenant } from "../../tenant.ts";
import type { JobSpec } from "../spec.ts";

/** A job's spec as it holds on this machine: a folder of its own lies in the home of whichever process runs the job. */
export function specHere(tenant: Tenant, { root, spec }: { root: string; spec: JobSpec }): JobSpec {
  if (!hasOwnFolder(spec)) return spec;
  const { home, job } = tenant.folders;
  return {
    ...spec,
    workdir: join(realpathSync.native(home), relative(home, job(root)), spec.scratch ? "work" : "repo"),
  };
}

/** Whether the workdir is made for the job, when it first runs. */
export function hasOwnFolder({ repo, batch, scratch }: JobSpec): boolean {
  return Boolean(repo ?? batch ?? scratch);
}

export function lacksClone({ repo, workdir }: JobSpec): boolean {
  return repo !== undefined && !existsSync(workdir);
}

/** The clone's `.git` as it was fetched, out of the agent's sight. Deliveries are made there. */
export function untouchedCopy({ workdir }: JobSpec): string {
  return `${workdir}-untouched`;
}
