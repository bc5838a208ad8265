import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { contains, orNothing, realPath, targetAt } from "../paths.ts";

// An agent can write some of these files, and a sparse one costs it nothing.
const MAX_FILE_BYTES = 1024 * 1024;

export interface Repository {
  root: string;
  /** This work tree's own HEAD and index. */
  gitDir: string;
  /** What all work trees share; the same folder unless this is a linked one. */
  commonDir: string;
}

/** Reads the layout from the files, since a `git rev-parse` would delay every start. */
export function findRepository(workdir: string, hidden: readonly string[]): Repository | undefined {
  const root = findGitRoot(workdir);
  // A home that is kept in git is not the project.
  if (!root || hidden.some((folder) => contains(root, folder))) return undefined;
  const gitDir = gitDirOf(root)!;
  return {
    root,
    gitDir,
    commonDir: realPath(resolve(gitDir, readLines(join(gitDir, "commondir"))[0] ?? ".")),
  };
}

export function findGitRoot(folder: string): string | undefined {
  if (gitDirOf(folder)) return folder;
  return folder === "/" ? undefined : findGitRoot(dirname(folder));
}

/** The repository's object folder, and those that it borrows from. A link to any other folder is left out. */
export function objectFolders({ commonDir }: Repository): string[] {
  const own = join(commonDir, "objects");
  const holdsObjects = (folder: string) => folder === own || targetAt(join(folder, "pack")) !== undefined;
  const folders = new Set([realPath(own)].filter(holdsObjects));
  for (const folder of folders) {
    for (const line of readLines(join(folder, "info/alternates"))) {
      const borrowed = realPath(resolve(folder, line));
      if (holdsObjects(borrowed)) folders.add(borrowed);
    }
  }
  return [...folders];
}

export function readLines(file: string): string[] {
  const stats = targetAt(file);
  const text =
    stats?.isFile() && stats.size <= MAX_FILE_BYTES ? orNothing(() => readFileSync(file, "utf8")) : undefined;
  return text?.split(/\r?\n/).filter(Boolean) ?? [];
}

function gitDirOf(folder: string): string | undefined {
  const pointer = /^gitdir: (.+)/.exec(readLines(join(folder, ".git"))[0] ?? "")?.[1];
  const gitDir = resolve(folder, pointer ?? ".git");
  return targetAt(join(gitDir, "HEAD")) && realPath(gitDir);
}
