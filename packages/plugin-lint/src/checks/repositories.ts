import { parseGitUrl, type Routine, whyNotBranch, whyNotRepo } from "@oz0/plugin-manifest";
import type { Scope } from "../scope.ts";

/** Checks where a routine works, and where its changes go. */
export function checkRepositories(routine: Routine, scope: Scope): void {
  const { repo, repos, repo_secret, deliver } = routine;
  const [first, ...others] = (["cwd", "repo", "repos"] as const).filter((key) => routine[key] !== undefined);
  for (const key of others)
    scope.at(key).error(`A routine has one of cwd, repo and repos. Remove this or ${first}.`);
  if (!repos && routine.concurrency !== undefined && scope.isIntact())
    scope.at("concurrency").error("This limits the jobs of repos. Add repos, or remove it.");
  for (const key of ["repo_secret", "deliver"] as const) {
    if (routine[key] && !repo && !repos && scope.isIntact()) scope.at(key).error("This needs repo or repos.");
  }

  const named: [string, Scope][] = repo ? [[repo, scope.at("repo")]] : scope.each("repos", repos);
  const sharesBranch = deliver !== undefined && !deliver.branch.includes("${job}");
  const seen = new Set<string | undefined>();
  for (const [text, place] of named) {
    const why = whyNotRepo(text, repo_secret !== undefined);
    const key = sharesBranch ? parseGitUrl(text)?.url : text;
    if (why) place.error(why);
    else if (seen.has(key)) place.error("This repository is listed already. Remove one of the two.");
    seen.add(key);
  }

  if (!deliver) return;
  const why = whyNotBranch(deliver.branch);
  if (why) scope.at("deliver", "branch").error(why);
  else if (
    sharesBranch &&
    routine.schedule &&
    named.some(([text]) => parseGitUrl(text)?.ref !== deliver.branch)
  ) {
    scope
      .at("deliver", "branch")
      .warn(
        "No push is forced, so a fire fails while an earlier one's branch is unmerged. Put ${job} in the name.",
      );
  }
}
