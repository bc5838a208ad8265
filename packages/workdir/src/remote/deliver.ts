import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { gitAlone, gitWithAccess, type Remote } from "./access.ts";
import { fetched, fetchRef } from "./clone.ts";

const searchedCommits = 1000;

/**
 * Makes a commit on top of `parent` whose files are those of `base` with the patch applied. Returns `parent` if it
 * has those already. `copy` is a folder with a copy of a fresh clone's `.git`, which no agent has had.
 */
export async function commitPatch(
  remote: Remote,
  copy: string,
  { base, parent, patch, message }: { base: string; parent: string; patch: Buffer; message: string },
): Promise<string> {
  const setting = (key: string, fallback: string) =>
    gitWithAccess(remote, copy, ["config", "--default", fallback, "--get", key]);
  const [name, email] = await Promise.all([
    setting("user.name", "oz0"),
    setting("user.email", "oz0@localhost"),
  ]);
  // An index of its own, so that no lock of a killed process is in the way.
  const index = join(copy, randomUUID());
  const env = { GIT_INDEX_FILE: index, GIT_AUTHOR_NAME: name, GIT_COMMITTER_NAME: name, EMAIL: email };
  const git = (args: string[], input?: Buffer) => gitAlone(remote, copy, args, input, env);
  try {
    await git(["read-tree", base]);
    if (patch.length > 0) await git(["apply", "--cached", "--whitespace=nowarn"], patch);
    const tree = await git(["write-tree"]);
    if (tree === (await git(["rev-parse", `${parent}^{tree}`]))) return parent;
    return await git(["commit-tree", "-p", parent, tree], Buffer.from(message.replaceAll("\0", "")));
  } finally {
    rmSync(index, { force: true });
  }
}

/** Creates the branch at the commit or moves it forward, never by force. Doing it again changes nothing. */
export async function pushCommit(
  remote: Remote,
  copy: string,
  commit: string,
  branch: string,
): Promise<void> {
  const ref = `refs/heads/${branch}`;
  const flags = ["--quiet", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
  try {
    await gitWithAccess(remote, copy, ["push", ...flags, "--", remote.url, `${commit}:${ref}`]);
  } catch (refusal) {
    // An earlier push may have arrived unconfirmed, and someone may have built on it since.
    await fetchRef(remote, copy, ref, searchedCommits)
      .then(() => gitAlone(remote, copy, ["merge-base", "--is-ancestor", commit, fetched]))
      .catch(() => Promise.reject(refusal));
  }
}
