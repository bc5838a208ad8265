import {
  constants,
  copyFileSync,
  mkdirSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join, relative, resolve } from "node:path";
import { isRoot } from "../launch/identity.ts";
import { contains, entryAt, leadsThrough, namesIn, realPath } from "../paths.ts";
import type { Mount } from "../view/mounts.ts";
import { formatSettings, isInert, valueOf, type Setting } from "./config.ts";
import { objectFolders, readLines, type Repository } from "./find-repository.ts";
import { isBranch, type Refs } from "./read-refs.ts";
import { textOf, type Git } from "./run-git.ts";

const BORROWED_OBJECTS = "/run/git-objects";
const REF_PATHS = ["HEAD", "packed-refs", "refs"];
// Inside there is no signing key, and refs are always files.
const LEFT_OUT = /^(core\.bare|extensions\.refstorage|(commit|tag)\.gpgsign)$/;
// These name programs, which may run inside like any other.
const ALSO_KEPT = /^(core\.hookspath|filter\.lfs\.\w+)$/;

/** Stands in for the user's git directory, so that no hook or setting written inside reaches the host. */
export const jobGitDir = (scratch: string) => join(scratch, "git");
/** The user's index as it was when the job began. */
export const firstIndex = (scratch: string) => join(scratch, "first-index");

export function jobGitMounts(repository: Repository, scratch: string): Mount[] {
  const { root, gitDir, commonDir } = repository;
  const mounts: Mount[] = [];
  if (contains(root, commonDir)) mounts.push({ kind: "hide", path: commonDir });
  if (entryAt(join(root, ".git"))?.isFile()) mounts.push({ kind: "read", path: join(root, ".git") });
  mounts.push({ kind: "write", path: gitDir, source: jobGitDir(scratch) }, ...objectMounts(repository));
  // `git status` fails on a submodule whose own git directory is missing.
  const modules = join(gitDir, "modules");
  return entryAt(modules)?.isDirectory() ? [...mounts, { kind: "read", path: modules }] : mounts;
}

/** History is borrowed read-only, so nothing inside can damage it. */
export function objectMounts(repository: Repository): Mount[] {
  return objectFolders(repository).map((source, index) =>
    index === 0 ? { kind: "read", path: BORROWED_OBJECTS, source } : { kind: "read", path: source },
  );
}

export interface JobGitSource {
  repository: Repository;
  settings: readonly Setting[];
  refs: Refs;
  /** The user's own list of ignored files. */
  excludesFile: string;
  masked: readonly string[];
}

export function fillJobGit(
  scratch: string,
  { repository, settings, refs, excludesFile, masked }: JobGitSource,
): void {
  const { root, gitDir, commonDir } = repository;
  const at = (name: string) => join(jobGitDir(scratch), name);
  for (const folder of ["objects/info", "refs", "info", "hooks"]) mkdirSync(at(folder), { recursive: true });

  const excludes = [
    ...(leadsThrough(root, excludesFile) && !isPlainFile(excludesFile) ? [] : readLines(excludesFile)),
    ...[join(commonDir, "info/exclude")].filter(isPlainFile).flatMap(readLines),
    ...masked.map((path) => `/${relative(root, path).replace(/[\\*?[ ]/g, "\\$&")}`),
  ];
  const files = {
    HEAD: `${isBranch(refs.head) ? "ref: " : ""}${refs.head}\n`,
    "packed-refs": Object.entries(refs.ids)
      .map(([name, id]) => `${id} ${name}\n`)
      .join(""),
    config: formatSettings(jobSettings(settings)),
    "objects/info/alternates": objectMounts(repository)
      .map(({ path }) => `${path}\n`)
      .join(""),
    "info/exclude": `${excludes.join("\n")}\n`,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(at(name), content);
  for (const name of REF_PATHS) utimesSync(at(name), 0, 0);

  const own = namesIn(gitDir).filter((name) => /^(index|sharedindex\..*|MERGE_(HEAD|MSG|MODE))$/.test(name));
  for (const name of ["shallow", "info/attributes"]) copy(join(commonDir, name), at(name));
  for (const name of [...own, "info/sparse-checkout"]) copy(join(gitDir, name), at(name));
  copy(at("index"), firstIndex(scratch));
  for (const name of namesIn(join(commonDir, "hooks")).filter((name) => !name.endsWith(".sample"))) {
    const hook = realPath(join(commonDir, "hooks", name));
    if (contains(commonDir, hook)) copy(hook, at(`hooks/${name}`));
    else symlinkSync(hook, at(`hooks/${name}`));
  }
}

/** Whether a ref may have changed inside: `fillJobGit` leaves `refs` empty, and dates all three to 1970. */
export function refsWereTouched(scratch: string): boolean {
  return REF_PATHS.some((name) => entryAt(join(jobGitDir(scratch), name))?.mtimeMs !== 0);
}

/** Keeps git inside from reporting masked files as deleted or changed. `git` works on the job's git directory. */
export async function skipMaskedFiles(git: Git, masked: readonly string[]): Promise<void> {
  const tracked = await textOf(git(["--literal-pathspecs", "ls-files", "-z", "--", ...masked]), "latin1");
  if (tracked)
    await textOf(git(["update-index", "--skip-worktree", "-z", "--stdin"], Buffer.from(tracked, "latin1")));
}

/** Expands a setting that names a path, as git does from the top of the work tree. */
export function pathSetting(settings: readonly Setting[], key: string, base: string, userHome: string) {
  const value = valueOf(settings, key);
  return value
    ? resolve(
        base,
        value.replace(/^~(?=\/)/, () => userHome),
      )
    : undefined;
}

function jobSettings(settings: readonly Setting[]): Setting[] {
  const kept = settings
    .filter(([key]) => (isInert(key) && !LEFT_OUT.test(key)) || ALSO_KEPT.test(key))
    .map(([key, value]): Setting => [key, value.replace(/^(https?:\/\/)[^/]*@/i, "$1")]);
  // Root's files seem to have another owner inside, which would make git read every one of them again.
  return isRoot() ? [...kept, ["core.checkstat", "minimal"]] : kept;
}

/** An earlier job may have made this repository, and a link in it could bring any file of the host into sight. */
function isPlainFile(path: string): boolean {
  return entryAt(path)?.isFile() === true && realPath(path) === path;
}

/** Keeps the time, by which git tells which entries of an index it may trust. */
function copy(source: string, destination: string): void {
  if (!isPlainFile(source)) return;
  const { atime, mtime } = statSync(source);
  copyFileSync(source, destination, constants.COPYFILE_FICLONE);
  utimesSync(destination, atime, mtime);
}
