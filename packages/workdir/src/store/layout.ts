import { mkdirSync, mkdtempSync, renameSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { look } from "../paths.ts";
import { git, type Store } from "./git.ts";

const config = `[core]
  repositoryFormatVersion = 0
  fsmonitor = false
  ignoreCase = false
  protectNTFS = false
  looseCompression = 1
  quotePath = false
  bigFileThreshold = 16m
[pack]
  compression = 1
[fastimport]
  unpackLimit = 0
[index]
  version = 4
  skipHash = true
`;

/** The attributes with which git converts nothing. */
export const exactBytes = "-text -eol -ident -filter -working-tree-encoding";

// These outrank the workdir's attributes, so bytes are stored as they are and no diff can be hidden.
const attributes = `* ${exactBytes} !diff\n`;

/** Does what `git init` would, without a process. */
export function createStore({ folder }: Store): void {
  if (look(join(folder, "HEAD"))) return;
  for (const name of ["objects", "refs", "info", "records"])
    mkdirSync(join(folder, name), { recursive: true, mode: 0o700 });
  writeFileSync(join(folder, "config"), config);
  writeFileSync(join(folder, "info/attributes"), attributes);
  writeWhole(join(folder, "HEAD"), "ref: refs/heads/main\n");
}

export function writeWhole(file: string, content: string): void {
  writeFileSync(`${file}.new`, content);
  renameSync(`${file}.new`, file);
}

export interface Blob {
  path: string;
  gitMode: string;
  id: string;
}

/** Lends a scratch folder, and the options with which git sees an index of just these blobs there. */
export async function withIndex<T>(
  store: Store,
  blobs: Blob[],
  use: (options: { workTree: string; env: Record<string, string> }) => Promise<T>,
): Promise<T> {
  const workTree = mkdtempSync(join(store.folder, "scratch-"));
  const options = { workTree, env: { GIT_INDEX_FILE: join(workTree, "index") } };
  try {
    const input = blobs.map(({ gitMode, id, path }) => `${gitMode} ${id}\t${path}`);
    await git(store, ["update-index", "-z", "--index-info"], { ...options, input });
    return await use(options);
  } finally {
    await rm(workTree, { recursive: true, force: true });
  }
}

export async function writeTree(store: Store, options?: { env: Record<string, string> }): Promise<string> {
  return (await git(store, ["write-tree", "--missing-ok"], options))[0]!.trim();
}
