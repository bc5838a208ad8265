import { exchange, type GitProcess, spawnGit } from "../spawn-git.ts";

/** A git directory of our own for the workdir `root`. Git never reads the workdir's config or hooks. */
export interface Store {
  root: string;
  folder: string;
  signal?: AbortSignal;
}

export interface GitOptions {
  /** Defaults to the store's own folder, for commands that need no files. */
  workTree?: string;
  env?: Record<string, string | undefined>;
}

/** Runs git with these records as its input, and returns the records of its output. Both end in NUL. */
export async function git(
  store: Store,
  args: string[],
  options: GitOptions & { input?: string[] } = {},
): Promise<string[]> {
  return (await gitBytes(store, args, options)).toString("latin1").split("\0").filter(Boolean);
}

export async function gitBytes(
  store: Store,
  args: string[],
  options: GitOptions & { input?: string[] } = {},
): Promise<Buffer> {
  return exchange(startGit(store, args, options), toRecords(options.input ?? []));
}

export function toRecords(records: string[]): Buffer {
  return Buffer.from(records.map((record) => `${record}\0`).join(""), "latin1");
}

export function startGit(
  { root, folder, signal }: Store,
  args: string[],
  { workTree = folder, env }: GitOptions,
): GitProcess {
  const own = { GIT_CONFIG_NOSYSTEM: "1", GIT_DIR: folder, GIT_WORK_TREE: workTree };
  return spawnGit(args, { cwd: workTree, env: { ...own, ...env }, root, subject: root, signal });
}
