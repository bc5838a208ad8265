import { constants, readFileSync, readlinkSync, writeFileSync, openSync, closeSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { AS_IT_IS, beneath } from "../beneath.ts";
import { formatSettings, isInert, parseSettings, type Setting } from "../git/config.ts";
import { readLines, type Repository } from "../git/find-repository.ts";
import { findGit, gitIn } from "../git/run-git.ts";
import { contains, entryAt, namesIn, orNothing, realPath, stepsBetween, targetAt } from "../paths.ts";
import type { Finding } from "../types.ts";
import type { Search } from "./nested-repositories.ts";
import { DISARMED, setAside } from "./set-aside.ts";
import { isHookName } from "./watched-files.ts";

const REDIRECTS = "points git at another place";
const MAX_CONFIG_BYTES = 1024 * 1024;

/** Sets aside whatever changed in a nested git directory that would make git run a program or use another folder. */
export async function disarmGitDir(gitDir: string, wholeSearch: Search): Promise<Finding[]> {
  // In a folder that has only now become a git directory, older files are suspect too.
  const isNew = ["objects", "refs"].some(
    (name) => (entryAt(join(gitDir, name))?.birthtimeMs ?? 0) > wholeSearch.since,
  );
  const search = isNew ? { ...wholeSearch, since: 0 } : wholeSearch;
  const inside = (folder: string) => namesIn(folder).map((name) => join(folder, name));
  const isPlanted = (path: string) => !basename(path).includes(DISARMED) && hasChanged(path, search);
  const links = inside(gitDir).filter((path) => entryAt(path)?.isSymbolicLink() && isPlanted(path));
  const findings = links.map((path) => disarm(path, REDIRECTS, search));
  for (const path of [join(gitDir, "commondir"), join(gitDir, "objects/info/alternates")].filter(isPlanted)) {
    findings.push(disarm(path, REDIRECTS, search));
  }
  for (const path of inside(join(gitDir, "hooks")).filter(
    (path) => isHookName(basename(path)) && isPlanted(path),
  )) {
    findings.push(disarm(path, "is run by git as a hook", search));
  }
  for (const config of ["config", "config.worktree"].map((name) => join(gitDir, name))) {
    if (hasChanged(config, search)) findings.push(...(await disarmConfig(config, search)));
  }
  return findings;
}

/** A `.git` file or link is harmless only when it leads to a place that is searched too. */
export function disarmPointer(pointer: string, search: Search): Finding[] {
  const entry = entryAt(pointer);
  if (!entry) return [];
  const [line = ""] = entry.isFile() && entry.size < MAX_CONFIG_BYTES ? readLines(pointer) : [];
  const named = /^gitdir: (.+)/s.exec(line)?.[1] ?? orNothing(() => readlinkSync(pointer)) ?? ".git";
  // Not `resolve`, which would drop a `..` that follows a link.
  const route = isAbsolute(named) ? named : `${dirname(pointer)}/${named}`;
  const links = stepsBetween("/", route).filter((step) => entryAt(step)?.isSymbolicLink());
  if ([pointer, ...links].every((step) => (entryAt(step)?.ctimeMs ?? 0) <= search.since)) return [];
  const target = realPath(route);
  const { workdir, repository } = search;
  const isSafe =
    repository && contains(repository.commonDir, target)
      ? wasAddedByUser(pointer, target, repository)
      : contains(workdir, target) && targetAt(target)?.isDirectory();
  return isSafe ? [] : [disarm(pointer, REDIRECTS, search)];
}

/** Nothing inside can write to the real git directory, so a work tree or submodule that it knows is the user's. */
function wasAddedByUser(pointer: string, gitDir: string, repository: Repository): boolean {
  if (pointer === join(repository.root, ".git")) return gitDir === repository.gitDir;
  const [backLink] = readLines(join(gitDir, "gitdir"));
  if (backLink) return realPath(resolve(gitDir, backLink)) === pointer;
  return contains(join(repository.gitDir, "modules"), gitDir) && entryAt(join(gitDir, "HEAD")) !== undefined;
}

async function disarmConfig(config: string, search: Search): Promise<Finding[]> {
  const { workdir } = search;
  const settings = await readSettings(config, search);
  if (!settings) return [disarm(config, "is a git config that cannot be checked", search)];
  const isSafe = ([key, value]: Setting) =>
    isInert(key) || (key === "core.worktree" && contains(workdir, realPath(resolve(dirname(config), value))));
  const unsafe = new Set(settings.filter((setting) => !isSafe(setting)).map(([key]) => key));
  if (unsafe.size === 0) return [];
  const finding = disarm(
    config,
    `holds settings that git might run (${[...unsafe].slice(0, 5).join(", ")})`,
    search,
  );
  const rest = formatSettings(settings.filter(isSafe));
  orNothing(() =>
    beneath(workdir, relative(workdir, config), (path) => writeFileSync(path, rest, { flag: "wx" })),
  );
  return [finding];
}

async function readSettings(config: string, { workdir, userEnv }: Search): Promise<Setting[] | undefined> {
  const entry = entryAt(config);
  const git = findGit(userEnv, workdir);
  if (!git || !entry?.isFile() || entry.size > MAX_CONFIG_BYTES) return undefined;
  const file = orNothing(() =>
    beneath(workdir, relative(workdir, config), (path) => openSync(path, constants.O_RDONLY | AS_IT_IS)),
  );
  if (file === undefined) return undefined;
  const text = orNothing(() => readFileSync(file));
  closeSync(file);
  const parsed =
    text && (await gitIn(git, "/")(["config", "--file", "-", "--no-includes", "--list", "-z"], text));
  return parsed?.ok ? parseSettings(parsed.stdout.toString()) : undefined;
}

/** Git neither runs nor reads a folder, and a project may have ones named `config` or `hooks/update`. */
function hasChanged(path: string, { since }: Search): boolean {
  if (entryAt(path)?.isDirectory()) return false;
  return [entryAt(path), targetAt(path)].some((entry) => entry !== undefined && entry.ctimeMs > since);
}

function disarm(path: string, what: string, { workdir }: Search): Finding {
  return setAside(workdir, path, "nested-repository", `${what}, and changed during the job`);
}
