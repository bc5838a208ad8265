import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exactBytes } from "../store/layout.ts";
import { gitAlone, gitWithAccess, type Remote } from "./access.ts";
import { limitCheckout, limitDownload } from "./size-limit.ts";

/**
 * Checks out a branch, tag or commit in a new folder, on a branch named `work`, and returns the commit. The files
 * are the repository's own bytes, and the clone does not know where it came from.
 */
export async function cloneRepository(
  remote: Remote,
  folder: string,
  { ref = "HEAD", depth }: { ref?: string; depth: number },
): Promise<string> {
  mkdirSync(folder, { recursive: true });
  await gitAlone(remote, folder, ["init", "--quiet", "--template="]);
  mkdirSync(join(folder, ".git/info"));
  writeFileSync(join(folder, ".git/info/attributes"), `* ${exactBytes}\n`);
  await fetchRef(remote, folder, ref, depth);
  await limitCheckout(remote, folder, fetched);
  await gitAlone(remote, folder, ["checkout", "--quiet", "-B", "work", fetched]);
  return gitAlone(remote, folder, ["rev-parse", "HEAD"]);
}

export const fetched = "refs/fetched";

export async function fetchRef(remote: Remote, cwd: string, ref: string, depth: number): Promise<void> {
  // FETCH_HEAD would hold the URL as the user's settings rewrote it, perhaps with a token.
  const flags = [
    "--quiet",
    "--no-tags",
    "--no-recurse-submodules",
    "--no-write-fetch-head",
    // As one pack, whose growth is cheap to watch.
    "--keep",
    `--depth=${depth}`,
  ];
  await limitDownload(remote, cwd, (limited) =>
    gitWithAccess(limited, cwd, ["fetch", ...flags, "--", remote.url, `+${ref}:${fetched}`]),
  );
}
