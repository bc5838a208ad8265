import { lstatSync, readlinkSync } from "node:fs";
import { isAbsolute, join } from "node:path";

const maxHops = 40;

/**
 * Follows a path as the kernel would, and says whether no step leaves the folder. `realpath` cannot tell: it fails on
 * a dangling link, and accepts one that goes out and comes back by the folder's name, which is about to change.
 */
export function staysInside(folder: string, path: string): boolean {
  const reached: string[] = [];
  const ahead = path.split("/");
  let hops = 0;
  for (let part = ahead.shift(); part !== undefined; part = ahead.shift()) {
    if (part === "" || part === ".") continue;
    if (part === "..") {
      if (reached.pop() === undefined) return false;
      continue;
    }
    const next = join(folder, ...reached, part);
    if (lstatSync(next, { throwIfNoEntry: false })?.isSymbolicLink()) {
      const target = readlinkSync(next);
      if (isAbsolute(target) || ++hops > maxHops) return false;
      ahead.unshift(...target.split("/"));
    } else {
      reached.push(part);
    }
  }
  return true;
}
