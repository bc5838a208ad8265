import { join } from "node:path";
import { watchGitFiles, type WatchedFiles } from "../inspect/watched-files.ts";
import { entryAt } from "../paths.ts";
import type { JobRecord } from "../job-record.ts";
import { formatSettings, identitySettings, parseSettings } from "./config.ts";
import { fillJobGit, jobGitDir, pathSetting, skipMaskedFiles } from "./job-git.ts";
import { readRefs, type Refs } from "./read-refs.ts";
import { findGit, gitIn, guardedGit, textOf } from "./run-git.ts";

export interface PreparedGit {
  /** For `/etc/gitconfig` inside. */
  systemConfig: string;
  /** Absent outside a repository. */
  tracked?: { refs: Refs; watched: WatchedFiles };
}

/** Fills the job's git directory. Costs two git processes side by side, and two more when a masked path exists. */
export async function prepareGit(
  record: JobRecord,
  { scratch, userEnv, userHome }: { scratch: string; userEnv: NodeJS.ProcessEnv; userHome: string },
): Promise<PreparedGit> {
  const { repository, workdir, masked, mountPoints } = record;
  const host = findGit(userEnv, workdir);
  if (!host) return { systemConfig: "" };
  const git = gitIn(host, repository?.root ?? "/");
  const [listing, refs] = await Promise.all([
    textOf(git(["config", "--list", "-z"])),
    repository && readRefs(git),
  ]);
  const settings = parseSettings(listing);
  const systemConfig = formatSettings(identitySettings(settings, userEnv));
  if (!repository || !refs) return { systemConfig };

  const excludesFile =
    pathSetting(settings, "core.excludesfile", repository.root, userHome) ??
    join(userEnv.XDG_CONFIG_HOME ?? join(userHome, ".config"), "git/ignore");
  fillJobGit(scratch, { repository, settings, refs, excludesFile, masked });
  const present = masked.filter((path) => !mountPoints.includes(path) && entryAt(path));
  if (present.length > 0) {
    const env = { ...host.env, GIT_INDEX_FILE: join(jobGitDir(scratch), "index") };
    const onJobIndex = guardedGit({ ...host, env }, repository);
    await skipMaskedFiles(
      (args, input) => onJobIndex(["-c", "core.splitIndex=false", ...args], input),
      present,
    );
  }
  return {
    systemConfig,
    tracked: { refs, watched: await watchGitFiles({ repository, workdir }, settings, userHome) },
  };
}
