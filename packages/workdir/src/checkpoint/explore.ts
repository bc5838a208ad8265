import { constants, readdirSync, type Stats } from "node:fs";
import { join, relative } from "node:path";
import { WorkdirError } from "../errors.ts";
import { childOf, look, mayAccess, nameOf, onDisk, parentOf, toBytes, toText } from "../paths.ts";
import type { Store } from "../store/git.ts";
import type { Checkpoint } from "../store/records.ts";
import { findRepository, openIgnoreRules, type IgnoreRules } from "./ignore-rules.ts";
import { toStamp, type Stamp } from "./stamp.ts";

export interface Found {
  files: Map<string, Stamp>;
  folders: Map<string, number>;
  leftOut: Map<string, string>;
}

const maxFileBytes = 256 * 1024 * 1024;
export const maxPaths = 500_000;

/**
 * Sorts paths that the index lacks, and all below them, into covered and left out. Each repository's own
 * rules apply within it. `before` is the checkpoint that began the turn, and its choices stand.
 */
export async function explore(store: Store, paths: string[], before?: Checkpoint): Promise<Found> {
  const found: Found = { files: new Map(), folders: new Map(), leftOut: new Map() };
  const wasLeftOut = leftOutFinder(before);
  const repositoryOf = repositoryFinder(store.root);
  const waiting = new Map<string, [string, Stats][]>();
  let seen = 0;

  function meet(path: string): void {
    if (++seen > maxPaths) {
      throw new WorkdirError(
        "WorkdirUnusable",
        `${store.root} holds over ${maxPaths} files. Work in a narrower folder, or list some in .gitignore.`,
      );
    }
    const stats = nameOf(path).toLowerCase() === ".git" ? undefined : look(onDisk(store.root, path));
    if (!stats || !(stats.isFile() || stats.isDirectory() || stats.isSymbolicLink())) return;
    if (stats.isDirectory() && before?.folders.has(path)) return keep(path, stats);
    if (before?.leftOut.has(path) || wasLeftOut(stats)) return leave(path, stats);
    const repository = repositoryOf(parentOf(path));
    if (!waiting.has(repository)) waiting.set(repository, []);
    waiting.get(repository)!.push([path, stats]);
  }

  function keep(path: string, stats: Stats): void {
    if (!canStore(store, path, stats)) return leave(path, stats);
    if (!stats.isDirectory()) return void found.files.set(path, toStamp(stats));
    found.folders.set(path, stats.mode & 0o7777);
    refusePipes(store, path);
    for (const child of listFolder(store, path)) meet(child);
  }

  function leave(path: string, stats: Stats): void {
    found.leftOut.set(path, identify(stats));
  }

  paths.forEach(meet);
  for (const [repository, queue] of waiting) {
    const { rules, toTop } = await openRules(store, repository);
    try {
      while (queue.length > 0) {
        const level = queue.splice(0, 5000);
        const ignored = await rules.ignores(level.map(([path]) => toTop(path)));
        level.forEach(([path, stats], index) => (ignored[index] ? leave : keep)(path, stats));
      }
      waiting.delete(repository);
    } finally {
      rules.close();
    }
  }
  return found;
}

export function listFolder({ root }: Store, folder: string): string[] {
  return readdirSync(onDisk(root, folder), "latin1").map((name) => childOf(folder, name));
}

export function canStore({ root }: Store, path: string, stats: Stats): boolean {
  // Git passes over such a link without failing.
  if (stats.isSymbolicLink()) return !/(^|\/)\.gitmodules(\/|$)/i.test(path);
  if (!stats.isDirectory() && !(stats.isFile() && stats.size <= maxFileBytes)) return false;
  const needs = constants.R_OK | (stats.isDirectory() ? constants.X_OK : 0);
  return mayAccess(onDisk(root, path), needs);
}

/** Git would wait forever to read such a file. */
export function refusePipes({ root }: Store, folder: string): void {
  for (const path of [childOf(folder, ".gitignore"), childOf(folder, ".gitattributes")]) {
    if (look(onDisk(root, path))?.isFIFO()) {
      throw new WorkdirError("WorkdirUnusable", `${join(root, toText(path))} is a named pipe. Remove it.`);
    }
  }
}

/** Tells what the checkpoint left out, wherever it has been moved since. */
export function leftOutFinder(before: Checkpoint | undefined): (stats: Stats) => boolean {
  const identities = new Set(before?.leftOut.values());
  return (stats) => stats.birthtimeMs > 0 && identities.has(identify(stats));
}

export function identify({ ino, birthtimeMs }: Stats): string {
  return `${ino} ${birthtimeMs}`;
}

/** Finds the innermost nested repository that holds a folder, or else the workdir. */
function repositoryFinder(root: string): (folder: string) => string {
  const known = new Map([["", ""]]);
  return function find(folder): string {
    if (!known.has(folder))
      known.set(folder, look(join(root, toText(folder), ".git")) ? folder : find(parentOf(folder)));
    return known.get(folder)!;
  };
}

async function openRules(
  store: Store,
  repository: string,
): Promise<{ rules: IgnoreRules; toTop: (path: string) => string }> {
  const { root } = store;
  if (repository !== "") {
    const rules = openIgnoreRules(store, join(root, toText(repository)));
    return { rules, toTop: (path) => path.slice(repository.length + 1) };
  }
  const top = findRepository(root) ?? root;
  if (top !== root) {
    const prefix = toBytes(relative(top, root));
    const rules = openIgnoreRules(store, top);
    const [ignored] = await rules.ignores([prefix]);
    if (!ignored) return { rules, toTop: (path) => `${prefix}/${path}` };
    // A workdir that the repository around it ignores is a plain folder.
    rules.close();
  }
  return { rules: openIgnoreRules(store, root), toTop: (path) => path };
}
