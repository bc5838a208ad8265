import { parseGitUrl, whyNotBranch, whyNotRepo } from "@oz0/plugin-manifest/light";
import { readLogin } from "../../job/repo/remote.ts";
import type { JobSpec, Repo } from "../../job/spec.ts";
import { UsageError } from "../../usage-error.ts";
import type { JobRequest } from "./create-job.ts";
import { checkRepoUrl } from "../guests.ts";
import { checkSecretName } from "../names.ts";
import type { Caller } from "../operation.ts";

const DEFAULT_CONCURRENCY = 4;

/** What a request without a folder clones. */
export async function resolveRepos(
  caller: Caller,
  {
    repo,
    repos,
    concurrency = DEFAULT_CONCURRENCY,
    repo_secret: secret,
    deliver,
  }: Omit<JobRequest, "prompt">,
): Promise<Pick<JobSpec, "repo" | "batch">> {
  if (secret !== undefined) checkSecretName(secret);
  const resolved = (repos ?? [repo!]).map((text): Repo => {
    const why = whyNotRepo(text, secret !== undefined) ?? (deliver && whyNotBranch(deliver.branch));
    if (why) throw new UsageError(why);
    checkRepoUrl(caller, text);
    return { ...parseGitUrl(text)!, secret, branch: deliver?.branch, guest: caller.guest && true };
  });
  await readLogin(caller.tenant, resolved[0]!);
  return repos ? { batch: { repos: resolved, concurrency } } : { repo: resolved[0] };
}
