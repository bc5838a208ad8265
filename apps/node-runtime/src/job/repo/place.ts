import { existsSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import type { Tenant } from "../../tenant.ts";
import type { JobSpec } from "../spec.ts";

/** A job's spec as it holds on this machine: a clone lies in the home of whichever process runs the job. */
export function specHere(tenant: Tenant, { root, spec }: { root: string; spec: JobSpec }): JobSpec {
  if (!spec.repo && !spec.batch) return spec;
  const { home, job } = tenant.folders;
  return { ...spec, workdir: join(realpathSync.native(home), relative(home, job(root)), "repo") };
}

export function lacksClone({ repo, workdir }: JobSpec): boolean {
  return repo !== undefined && !existsSync(workdir);
}

/** The clone's `.git` as it was fetched, out of the agent's sight. Deliveries are made there. */
export function untouchedCopy({ workdir }: JobSpec): string {
  return `${workdir}-untouched`;
}
