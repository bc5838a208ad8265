import { join } from "node:path";
import type { Finding } from "../types.ts";
import { readLines, type Repository } from "./find-repository.ts";
import { firstIndex } from "./job-git.ts";
import { guardedGit, textOf, type Git, type HostGit } from "./run-git.ts";

interface Target {
  host: HostGit;
  repository: Repository;
  scratch: string;
}

/** Brings the user's index in line after HEAD has moved. Unlike `git reset`, it keeps what the user has staged. */
export async function followHead(
  target: Target,
  from: string | undefined,
  to: string | undefined,
): Promise<Finding[]> {
  const shown = (message: string): Finding[] => [
    { kind: "commits", subject: "HEAD", disarmed: false, message },
  ];
  try {
    const kept = await updateIndex(target, from, to);
    if (kept.length === 0) return [];
    const names = Buffer.from(kept.slice(0, 5).join(", "), "latin1").toString();
    return shown(`You staged ${names} while the agent committed another version. Yours is still staged.`);
  } catch (error) {
    return shown(
      `The agent's commits have arrived, but your index is behind (${(error as Error).message}). Run \`git reset\`.`,
    );
  }
}

/** Returns the paths that it left alone because the user staged them during the job. */
async function updateIndex(
  { host, repository, scratch }: Target,
  from?: string,
  to?: string,
): Promise<string[]> {
  const git = guardedGit(host, repository);
  const atStart = guardedGit(
    { ...host, env: { ...host.env, GIT_INDEX_FILE: firstIndex(scratch) } },
    repository,
  );
  const treeOf = async (commit?: string) =>
    commit ?? (await textOf(git(["hash-object", "-t", "tree", "/dev/null"]))).trim();
  const [before, after] = await Promise.all([treeOf(from), treeOf(to)]);
  const [committed, staged, stagedAtStart] = await Promise.all([
    readDiff(git, ["diff-tree", "-r", before, after]),
    readDiff(git, ["diff-index", "--cached", before]),
    readDiff(atStart, ["diff-index", "--cached", before]),
  ]);

  const isUsers = (path: string) =>
    staged.has(path) && ![stagedAtStart, committed].some((diff) => diff.get(path) === staged.get(path));
  const entries = [...committed]
    .filter(([path]) => !isUsers(path))
    .map(([path, entry]) => `${entry}\t${path}\0`);
  if (entries.length > 0)
    await textOf(git(["update-index", "-z", "--index-info"], Buffer.from(entries.join(""), "latin1")));

  const [merging] = readLines(join(repository.gitDir, "MERGE_HEAD"));
  if (merging && (await git(["merge-base", "--is-ancestor", merging, after])).ok) {
    // The agent has concluded the merge that the user began.
    await textOf(git(["read-tree", "--reset", after]));
    await textOf(git(["merge", "--quit"]));
  }
  return [...committed.keys()].filter(isUsers);
}

/** Each changed path's new mode and id. Latin-1 keeps names that are not UTF-8 intact. */
async function readDiff(git: Git, [command, ...args]: string[]): Promise<Map<string, string>> {
  const raw = await textOf(
    git([command!, "-z", "--no-renames", "--ignore-submodules=none", ...args, "--"]),
    "latin1",
  );
  return new Map(
    [...raw.matchAll(/:\d+ (\d+) \w+ (\w+) \w+\0([^\0]+)\0/g)].map(([, mode, id, path]) => [
      path!,
      `${mode} ${id}`,
    ]),
  );
}
