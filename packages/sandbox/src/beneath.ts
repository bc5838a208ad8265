import { closeSync, constants, mkdirSync, openSync } from "node:fs";
import { entryAt } from "./paths.ts";

const FOLDER = constants.O_RDONLY | constants.O_DIRECTORY | constants.O_NOFOLLOW;

/** Opens without following a link, and without waiting on a pipe. */
export const AS_IT_IS = constants.O_NOFOLLOW | constants.O_NONBLOCK | constants.O_NOCTTY;

/**
 * Calls `use` with a path that names `root/relative` through its already open folder, reached without following any link.
 * Node has no `openat`, but `/proc/self/fd/N/name` does the same, so swapping a folder for a link mid-call achieves nothing.
 */
export function beneath<T>(
  root: string,
  relative: string,
  use: (path: string) => T,
  { create = false } = {},
): T {
  const names = relative.split("/");
  const last = names.pop();
  let folder = openSync(root, FOLDER);
  try {
    for (const name of names) {
      const path = `/proc/self/fd/${folder}/${name}`;
      if (create && !entryAt(path)) mkdirSync(path);
      const next = openSync(path, FOLDER);
      closeSync(folder);
      folder = next;
    }
    return use(`/proc/self/fd/${folder}/${last}`);
  } finally {
    closeSync(folder);
  }
}
