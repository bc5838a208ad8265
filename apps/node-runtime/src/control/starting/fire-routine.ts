import type { Tenant } from "../../tenant.ts";
import { listRoutines } from "../plugins/catalog.ts";
import { createJob, type JobRequest } from "./create-job.ts";
import { unknownName } from "../names.ts";
import type { Caller } from "../operation.ts";
import { expandHome } from "./resolve-team.ts";

export interface FireOptions
  extends
    Pick<JobRequest, "sandbox" | "trust_repo" | "shadow" | "model" | "on_approval">,
    Pick<Caller, "guest"> {
  /** Where a routine that names no `cwd` works. Default: an empty folder of the job's own. */
  default_cwd?: string;
}

/** Stores a routine's job as queued, without running it. */
export async function fireRoutine(
  tenant: Tenant,
  name: string,
  { default_cwd, guest, ...options }: FireOptions = {},
  how?: Parameters<typeof createJob>[2],
): ReturnType<typeof createJob> {
  const routines = await listRoutines(tenant);
  const routine = routines.find((candidate) => candidate.name === name);
  if (!routine) {
    const known = routines.map((candidate) => candidate.name);
    throw unknownName("routine", name, known, "Add the plugin that has it with: oz0 plugin add DIR");
  }
  const { agent, input, tools, cwd, repo, repos, concurrency, repo_secret, deliver, labels } = routine;
  const folder = cwd ? expandHome(cwd) : default_cwd;
  const place =
    (repo ?? repos)
      ? { repo, repos, concurrency, repo_secret, deliver }
      : { cwd: folder, scratch: folder === undefined };
  return createJob(
    { tenant, guest, who: `the routine ${name}`, role: "admin" },
    {
      ...options,
      agent,
      prompt: input,
      ...place,
      labels,
      routine: { name, tools },
    },
    how,
  );
}
