import { readFileSync, readlinkSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Setting } from "../git/config.ts";
import type { Repository } from "../git/find-repository.ts";
import { pathSetting } from "../git/job-git.ts";
import { contains, entryAt, namesIn, orNothing, realPath, stepsBetween, targetAt } from "../paths.ts";
import type { Finding } from "../types.ts";
import { DISARMED, setAside } from "./set-aside.ts";

const MAX_HASHED_BYTES = 1024 * 1024;
const HOOK_NAME =
  /^((pre|post)-[a-z-]+|(applypatch|commit|prepare-commit)-msg|update|proc-receive|reference-transaction|push-to-checkout|sendemail-validate|fsmonitor-watchman|p4-[a-z-]+)$/;

export const isHookName = (name: string) => HOOK_NAME.test(name);

/** The hooks and included settings that the user's git takes from the work tree, where the agent may write. */
export interface WatchedFiles {
  hookFolders: string[];
  includes: string[];
  /** What each file held, by the path that git uses. */
  digests: Record<string, string>;
}

interface Project {
  repository: Repository;
  workdir: string;
}

export async function watchGitFiles(
  project: Project,
  settings: readonly Setting[],
  userHome: string,
): Promise<WatchedFiles> {
  const { root, commonDir } = project.repository;
  const hooks = pathSetting(settings, "core.hookspath", root, userHome) ?? join(commonDir, "hooks");
  const watched: WatchedFiles = {
    // Husky points git at `.husky/_`, whose scripts run those in `.husky`.
    hookFolders: basename(hooks) === "_" ? [hooks, dirname(hooks)] : [hooks],
    includes: settings
      .filter(([key]) => /^include(if\..*)?\.path$/.test(key))
      .flatMap((setting) => pathSetting([setting], setting[0], commonDir, userHome) ?? []),
    digests: {},
  };
  for (const { path } of writableFiles(project, watched)) watched.digests[path] = await digest(path);
  return watched;
}

export async function disarmWatchedFiles(project: Project, watched: WatchedFiles): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { path, entry } of writableFiles(project, watched)) {
    if (watched.digests[path] === (await digest(path)) || !entryAt(entry)) continue;
    if (watched.includes.includes(path)) {
      findings.push(
        setAside(
          project.workdir,
          entry,
          "git-config",
          "is part of your git config, and changed during the job",
        ),
      );
    } else if (isHookName(basename(path))) {
      findings.push(
        setAside(
          project.workdir,
          entry,
          "git-hook",
          "is run by your git as a hook, and changed during the job",
        ),
      );
    } else {
      const message = `${path} lies among your git hooks, and changed during the job. Read it before you commit.`;
      findings.push({ kind: "git-hook", subject: path, disarmed: false, message });
    }
  }
  return findings;
}

/** Each watched file that the agent can influence, with the entry of the workdir through which it can. */
function writableFiles({ repository, workdir }: Project, { hookFolders, includes }: WatchedFiles) {
  const isWritable = (path: string) => contains(workdir, path) && !contains(repository.commonDir, path);
  const hooks = hookFolders.flatMap((folder) =>
    namesIn(folder)
      .filter((name) => !name.endsWith(".sample") && !name.includes(DISARMED) && name !== ".gitignore")
      .map((name) => join(folder, name)),
  );
  return [...hooks, ...includes].flatMap((path) => {
    const links = stepsBetween("/", path).filter((step) => entryAt(step)?.isSymbolicLink());
    const entry = [path, ...links]
      .map((step) => join(realPath(dirname(step)), basename(step)))
      .find(isWritable);
    const reached = entry ?? [realPath(path)].find(isWritable) ?? linkTargets(links).find(isWritable);
    return reached && entryAt(reached) && !entryAt(path)?.isDirectory() ? [{ path, entry: reached }] : [];
  });
}

/** Where each link points in one step, which may be another link that leads out of the workdir again. */
function linkTargets(links: readonly string[]): string[] {
  return links.map((link) => resolve(realPath(dirname(link)), orNothing(() => readlinkSync(link)) ?? "."));
}

async function digest(path: string): Promise<string> {
  const { createHash } = await import("node:crypto");
  const target = targetAt(path);
  const content =
    target?.isFile() && target.size <= MAX_HASHED_BYTES ? orNothing(() => readFileSync(path)) : undefined;
  return createHash("sha256")
    .update(`${realPath(path)}\0${(target?.mode ?? 0) & 0o100}\0`)
    .update(content ?? String(target?.ctimeMs))
    .digest("hex");
}
