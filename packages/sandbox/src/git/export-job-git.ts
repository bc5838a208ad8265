import type { Readable } from "node:stream";
import { collectOutput } from "../launch/collect-output.ts";
import { findLaunchers } from "../launch/find-launchers.ts";
import { openNamespaces } from "../launch/open-namespaces.ts";
import { realPath } from "../paths.ts";
import { systemMounts } from "../view/system.ts";
import { programMounts } from "../view/toolchains.ts";
import type { Carrying } from "./carry-commits.ts";
import { jobGitDir, objectMounts } from "./job-git.ts";
import { headCommit, isObjectId, readRefs, type Refs } from "./read-refs.ts";
import { textOf, type Git, type HostGit } from "./run-git.ts";

const DEADLINE_MS = 120_000;
const MAX_CHANGED_REFS = 500;

export interface Exported {
  refs: Refs;
  /** The branches and tags that were made, moved or deleted since they were last carried. */
  changed: string[];
  /** Oldest first. */
  stashes: string[];
}

/**
 * Reads the job's refs, and brings their objects into the user's repository, checked as in a push from a stranger.
 * The agent controls its git directory, so git reads that only in a sandbox.
 */
export async function exportJobGit(job: Carrying, host: HostGit, userGit: Git): Promise<Exported> {
  const { scratch, repository, state, record, userEnv, last } = job;
  const launchers = findLaunchers(userEnv, record.workdir);
  const namespaces = await openNamespaces(launchers, [
    ...systemMounts(),
    ...programMounts([...launchers.bwrap, host.program]),
    ...objectMounts(repository),
    { kind: "read", path: "/git", source: jobGitDir(scratch) },
  ]);
  const deadline = setTimeout(() => void namespaces.close(), DEADLINE_MS);
  const start = (args: string[]) =>
    namespaces.run({
      argv: [realPath(host.program), "--git-dir=/git", ...args],
      cwd: "/",
      env: {},
      stdio: ["pipe", "pipe", "pipe"],
    }).child;
  const jobGit: Git = (args, input) => collectOutput(start(args), input);

  try {
    const refs = await readRefs(jobGit);
    const changed = Object.keys({ ...state.carried.ids, ...refs.ids }).filter(
      (name) => /^refs\/(heads|tags)\//.test(name) && refs.ids[name] !== state.carried.ids[name],
    );
    // Until the job ends, the agent may still take a stash back.
    const stashes = last ? await readStashes(jobGit) : [];
    if (changed.length + stashes.length > MAX_CHANGED_REFS)
      throw new Error(`it changed more than ${MAX_CHANGED_REFS} refs`);

    const known = new Set([...Object.values(state.carried.ids), headCommit(state.carried)]);
    const tips = [...changed.map((name) => refs.ids[name]), headCommit(refs), ...stashes].filter(
      (id) => id && !known.has(id),
    );
    if (tips.length > 0) {
      const range = [...tips, ...[...known].flatMap((id) => (id ? `^${id}` : []))];
      const objects = await textOf(
        jobGit(["rev-list", "--objects", "--ignore-missing", "--stdin"], `${range.join("\n")}\n`),
      );
      const packing = start(["pack-objects", "--stdout", "--local", "-q"]);
      packing.stdin!.on("error", () => {}).end(objects);
      packing.stderr!.resume();
      await textOf(
        userGit(["unpack-objects", "--strict", "-q"], packing.stdout as Readable).finally(() =>
          packing.stdout!.destroy(),
        ),
      );
    }
    return { refs, changed, stashes };
  } finally {
    clearTimeout(deadline);
    await namespaces.close();
  }
}

async function readStashes(git: Git): Promise<string[]> {
  const { stdout } = await git(["rev-list", "--walk-reflogs", "refs/stash", "--"]);
  return stdout.toString().split("\n").filter(isObjectId).reverse();
}
