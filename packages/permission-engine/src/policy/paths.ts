import { lstatSync, readlinkSync } from "node:fs";
import { posix } from "node:path";

export interface Paths {
  /** Where a path leads: relative inside the workdir (`.` for itself), otherwise absolute. */
  resolve(path: string): string;
  /** Every name for it: as written, and resolved by the system or by an agent that tidies `..` first. */
  names(path: string): string[];
  isAboveWorkdir(name: string): boolean;
}

const maxLinks = 40;

export function createPaths(workdir: string): Paths {
  const roots = [followLinks(workdir), posix.resolve(workdir)];

  function followLinks(path: string): string {
    const rest = path.split("/").reverse();
    let reached = "/";
    let links = 0;
    for (let name = rest.pop(); name !== undefined; name = rest.pop()) {
      const next = posix.join(reached, name);
      // Past the system's limit on links nothing can be opened, so any answer is safe.
      const target = next === reached || links > maxLinks ? undefined : readLink(next);
      if (target === undefined) reached = next;
      else {
        links++;
        rest.push(...target.split("/").reverse());
        if (target.startsWith("/")) reached = "/";
      }
    }
    return reached;
  }

  function relative(path: string): string {
    for (const root of roots) {
      if (path === root) return ".";
      if (path.startsWith(`${root}/`)) return path.slice(root.length + 1);
    }
    return path;
  }

  const resolve = (path: string) => (isResolvable(path) ? relative(followLinks(path)) : `/${path}`);

  return {
    resolve,
    isAboveWorkdir: (name) => name === "/" || roots.some((root) => root.startsWith(`${name}/`)),
    names(path) {
      if (!isResolvable(path)) return [resolve(path)];
      if (path === workdir) return ["."];
      const tidy = posix.resolve(path);
      return [...new Set([relative(tidy), ...[...new Set([path, tidy])].map(resolve)])];
    },
  };
}

export function isInside(resolved: string): boolean {
  return !resolved.startsWith("/");
}

/** Not `~/…`, and within the system's limit on length. Any other path counts as outside the workdir. */
export function isResolvable(path: string): boolean {
  return path.startsWith("/") && path.length <= 4096;
}

function readLink(path: string): string | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(path) : undefined;
  } catch {
    return undefined;
  }
}
