import { existsSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { newId, type RequestKey } from "@oz0/job-store";
import type { Problem, Routine } from "@oz0/plugin-manifest/light";
import { specHere } from "../../job/repo/place.ts";
import { type JobSpec, startedEvent, titleOf } from "../../job/spec.ts";
import { UsageError } from "../../usage-error.ts";
import { readCatalog, withPlugin } from "../plugins/catalog.ts";
import { checkFolder, checkHosts, needTrust } from "../guests.ts";
import type { Caller, InputOf } from "../operation.ts";
import type { createJob as createJobOperation } from "../operations/starting.ts";
import { checkPrompt, preflight } from "./preflight.ts";
import { resolveMember, resolveTeam } from "./resolve-team.ts";

export type JobRequest = InputOf<typeof createJobOperation> &
  Pick<JobSpec, "routine" | "scratch"> &
  Pick<Routine, "repos" | "concurrency">;

/** Resolves and checks a request, then stores it as a queued job. A request that cannot run leaves no job. */
export async function createJob(
  caller: Caller,
  request: JobRequest,
  { id = newId("job"), detach, once }: { id?: string; detach?: boolean; once?: RequestKey } = {},
): Promise<{ id: string; warnings: Problem[] }> {
  const { tenant } = caller;
  const { prompt } = request;
  checkPrompt(prompt);
  const anywhere =
    detach &&
    (await (await import("./placement.ts")).goesAnywhere(tenant.store, request, request.cwd !== undefined));
  // The node that gets such a job checks it.
  const { spec: checked, warnings } = await (anywhere
    ? resolveSpec(caller, request, anywhere)
    : checkJob(caller, request));
  const spec = specHere(tenant, { root: id, spec: checked });
  const created = await tenant.jobs.create({
    id,
    agent: spec.agent.name,
    title: titleOf(prompt),
    prompt,
    spec,
    workdir: spec.workdir,
    progress: { onApproval: request.on_approval },
    once,
    anywhere,
    detach: detach ? startedEvent(spec) : undefined,
  });
  return { id: created, warnings };
}

/** What a request resolves to, if it could run now. */
export async function checkJob(caller: Caller, request: Omit<JobRequest, "prompt">) {
  const resolved = await resolveSpec(caller, request);
  await preflight(caller.tenant, resolved.spec);
  return resolved;
}

async function resolveSpec(
  caller: Caller,
  request: Omit<JobRequest, "prompt">,
  anywhere = false,
): Promise<{ spec: JobSpec; warnings: Problem[] }> {
  const { tenant } = caller;
  const { sandbox = true, trust_repo: trustRepo = false, allow_hosts: allowHosts = [] } = request;
  if (trustRepo && sandbox) {
    throw new UsageError(
      "--trust-repo goes with --no-sandbox. A sandbox hides the repository's agent settings.",
    );
  }
  if (!sandbox) needTrust(caller, "--no-sandbox");
  const place = await resolvePlace(caller, request, anywhere);
  checkHosts(caller, allowHosts);

  let catalog = await readCatalog(tenant);
  let warnings: Problem[] = [];
  if (request.plugin !== undefined) {
    const checked = await (
      await import("../plugins/check-plugin.ts")
    ).checkPluginSource(caller, catalog, request.plugin);
    catalog = withPlugin(catalog, checked.stored);
    warnings = checked.warnings;
  }
  const lead = await resolveMember(tenant, catalog, request.agent, request.model);
  const { agent } = lead;
  const spec: JobSpec = {
    ...lead,
    agent: {
      ...agent,
      limits: { ...agent.limits, max_cost: request.max_cost ?? agent.limits.max_cost },
    },
    team: await resolveTeam(tenant, catalog, lead),
    shadow: request.shadow,
    labels: request.labels,
    routine: request.routine,
    hooks: catalog
      .flatMap(({ plugin, snapshot }) => plugin.hooks.map((hook) => ({ ...hook, snapshot })))
      .filter((hook) => hook.sandbox !== !sandbox),
    plugins: Object.fromEntries(
      catalog.map(({ plugin, snapshot, commit }) => [plugin.name, commit ?? snapshot]),
    ),
    ...place,
    sandbox,
    trustRepo,
    allowHosts,
  };
  return { spec, warnings };
}

async function resolvePlace(
  caller: Caller,
  request: Omit<JobRequest, "prompt">,
  anywhere: boolean,
): Promise<Pick<JobSpec, "workdir" | "repo" | "batch" | "scratch">> {
  if (request.scratch) return { workdir: "", scratch: true };
  const { cwd, repo, repos, repo_secret, deliver } = request;
  if ((cwd === undefined) === ((repo ?? repos) === undefined))
    throw new UsageError("A job works in a folder or in a clone. Give one of --cwd and --repo.");
  // A clone's folder is named after the job, once that has an id.
  if (cwd === undefined)
    return { workdir: "", ...(await (await import("./resolve-repos.ts")).resolveRepos(caller, request)) };
  if ((repo_secret ?? deliver) !== undefined)
    throw new UsageError("--repo-secret and --deliver go with --repo.");
  checkFolder(caller, cwd);
  return { workdir: resolveWorkdir(cwd, anywhere) };
}

function resolveWorkdir(path: string, anywhere: boolean): string {
  if (existsSync(path) && statSync(path).isDirectory()) return realpathSync.native(path);
  if (anywhere) return resolve(path);
  throw new UsageError(`${path} is not a folder. Give --cwd the folder that the agent should work in.`);
}
