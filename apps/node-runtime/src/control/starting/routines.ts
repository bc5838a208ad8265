import type { Routine } from "@oz0/plugin-manifest/light";
import type { Tenant } from "../../tenant.ts";
import { firstOfEachName, readCatalog } from "../plugins/catalog.ts";
import { createJob, type JobRequest } from "./create-job.ts";
import { unknownName } from "../names.ts";
import type { Caller } from "../operation.ts";
import { expandHome } from "./resolve-team.ts";
import { firesOf } from "./fires.ts";

export interface FireOptions
  extends
    Pick<JobRequest, "sandbox" | "trust_repo" | "shadow" | "model" | "on_approval">,
    Pick<Caller, "guest"> {
  /** Where a routine that names no `cwd` works. Default: an empty folder of the job's own. */
  default_cwd?: string;
}

/** The routines of the tenant's plugins. An earlier plugin wins a name. */
export async function listRoutines(tenant: Tenant): Promise<(Routine & { plugin: string })[]> {
  const all = (await readCatalog(tenant)).flatMap(({ plugin }) =>
    plugin.routines.map((routine) => ({ ...routine, plugin: plugin.name })),
  );
  return firstOfEachName(all).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A routine that comes back counts from then, and does not fire for the time that it was away. */
export async function forgetRemovedRoutines(tenant: Tenant): Promise<void> {
  const fires = firesOf(tenant);
  const kept = new Set((await listRoutines(tenant)).map(({ name }) => name));
  for (const name of (await fires.list()).keys()) if (!kept.has(name)) await fires.remove(name);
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
