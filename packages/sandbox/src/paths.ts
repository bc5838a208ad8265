import { lstatSync, readdirSync, readlinkSync, realpathSync, statSync, type Stats } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

const MAX_LINKS = 40;

/** Whether `path` is `folder` or lies in it. Both are absolute and normalised. */
export function contains(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder === "/" ? "/" : `${folder}/`);
}

/** The paths from just below `folder` down to `path`, outermost first. */
export function stepsBetween(folder: string, path: string): string[] {
  return path === folder || path === "/" ? [] : [...stepsBetween(folder, dirname(path)), path];
}

/** Like `realpath`, but also says where a path that does not exist, or a dangling link, would lead. */
export function realPath(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch {
    const entry = join(realPath(dirname(resolve(path)), links), basename(path));
    if (links === MAX_LINKS || !entryAt(entry)?.isSymbolicLink()) return entry;
    return realPath(resolve(dirname(entry), readlinkSync(entry)), links + 1);
  }
}

/** Whether `path` lies in `folder` or passes through it, where a link that an agent left could lead anywhere. */
export function leadsThrough(folder: string, path: string): boolean {
  const [given, real] = [resolve(path), realPath(path)];
  if (contains(folder, real)) return true;
  return given !== real && stepsBetween("/", given).some((step) => contains(folder, realPath(step)));
}

/** What is at `path` itself, or nothing when it is missing or out of reach. */
export function entryAt(path: string): Stats | undefined {
  return orNothing(() => lstatSync(path, { throwIfNoEntry: false }));
}

/** Like `entryAt`, but follows a link. */
export function targetAt(path: string): Stats | undefined {
  return orNothing(() => statSync(path, { throwIfNoEntry: false }));
}

export function namesIn(folder: string): string[] {
  return orNothing(() => readdirSync(folder)) ?? [];
}

export function orNothing<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
