import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Repository } from "../git/find-repository.ts";
import { entryAt, orNothing } from "../paths.ts";
import type { Finding } from "../types.ts";

const FOLDERS_BETWEEN_PAUSES = 500;

export interface Search {
  workdir: string;
  repository?: Repository;
  /** Whatever changed before this time is the user's. */
  since: number;
  userEnv: NodeJS.ProcessEnv;
}

/**
 * The user's `git status` enters nested repositories and obeys their config, and a shell prompt runs git in any folder.
 * So the whole workdir is searched, ignored folders too. Change times, which no process can set back, tell what is new.
 */
export async function disarmNestedRepositories(search: Search): Promise<Finding[]> {
  const { workdir, repository } = search;
  const findings: Finding[] = [];
  const disarming = () => import("./disarm-repository.ts");
  const folders = [workdir];
  for (let visited = 1; folders.length > 0; visited++) {
    if (visited % FOLDERS_BETWEEN_PAUSES === 0) await setImmediate();
    const folder = folders.pop()!;
    if (folder === repository?.gitDir || folder === repository?.commonDir) continue;
    const entries = orNothing(() => readdirSync(folder, { withFileTypes: true }));
    if (!entries) {
      findings.push(...unreadable(folder, search));
      continue;
    }
    const has = (wanted: string) => entries.some(({ name }) => name === wanted);
    const isGitDir = (has("HEAD") && has("commondir")) || (has("objects") && has("refs"));
    if (isGitDir) findings.push(...(await (await disarming()).disarmGitDir(folder, search)));
    for (const entry of entries) {
      if (entry.isDirectory()) folders.push(`${folder}/${entry.name}`);
      else if (entry.name === ".git")
        findings.push(...(await disarming()).disarmPointer(join(folder, ".git"), search));
    }
  }
  return findings;
}

/** Git can pass through a folder that it may not list, and takes names that are not UTF-8. */
function unreadable(folder: string, { since }: Search): Finding[] {
  const siblings = orNothing(() => readdirSync(dirname(folder)));
  const isGone = !siblings?.includes(basename(folder));
  if (isGone || ((entryAt(folder) ?? entryAt(dirname(folder)))?.ctimeMs ?? 0) <= since) return [];
  const message = `${folder} could not be searched for planted git settings. Look at it before you run git there.`;
  return [{ kind: "unreadable", subject: folder, disarmed: false, message }];
}
