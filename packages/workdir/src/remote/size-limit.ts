import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { maxPaths } from "../checkpoint/explore.ts";
import { WorkdirError } from "../errors.ts";
import { attempt, look } from "../paths.ts";
import { spawnGit, withAbort } from "../spawn-git.ts";
import type { Remote } from "./access.ts";

const maxGiB = 8;
const maxBytes = maxGiB * 2 ** 30;
const pollMs = 100;

/** Stops a fetch once the repository's packs pass the limit. Git has no setting for that. */
export async function limitDownload(
  remote: Remote,
  cwd: string,
  fetch: (remote: Remote) => Promise<unknown>,
): Promise<void> {
  const packs = join(cwd, ".git/objects/pack");
  const { signal, abort } = withAbort(remote.signal);
  const timer = setInterval(() => {
    const sizes = (attempt(() => readdirSync(packs)) ?? []).map((name) => look(join(packs, name))?.size ?? 0);
    if (sizes.reduce((sum, size) => sum + size, 0) > maxBytes)
      abort(tooLarge(`its download is over ${maxGiB} GiB`));
  }, pollMs);
  await fetch({ ...remote, signal }).finally(() => clearInterval(timer));
}

/** A small download can name one file or folder any number of times, so they are counted before any is written. */
export async function limitCheckout(remote: Remote, cwd: string, commit: string): Promise<void> {
  const { url, signal } = remote;
  const env = { GIT_CONFIG_NOSYSTEM: "1" };
  const { child, done, stop } = spawnGit(["ls-tree", "-r", "-t", "--long", commit], {
    cwd,
    env,
    root: cwd,
    subject: url,
    signal,
  });
  let [paths, bytes] = [0, 0];
  const lines = createInterface(child.stdout).on("line", (line) => {
    bytes += Number(/ (\d+)\t/.exec(line)?.[1] ?? 0);
    if (++paths <= maxPaths && bytes <= maxBytes) return;
    const why =
      paths > maxPaths ? `it holds over ${maxPaths} files and folders` : `its files take over ${maxGiB} GiB`;
    lines.removeAllListeners("line");
    stop(tooLarge(why));
  });
  await done;
}

function tooLarge(why: string): WorkdirError {
  return new WorkdirError(
    "CloneTooLarge",
    `The repository is too large to clone: ${why}. Clone it yourself, and work in a part of it.`,
  );
}
