import { renameSync, rmSync } from "node:fs";
import { jobGitDir, refsWereTouched } from "./git/job-git.ts";
import { checkMasks } from "./inspect/check-masks.ts";
import { disarmNestedRepositories } from "./inspect/nested-repositories.ts";
import { disarmWatchedFiles } from "./inspect/watched-files.ts";
import { readRecord, scratchOf, writeRecord, type JobRecord } from "./job-record.ts";
import { entryAt } from "./paths.ts";
import type { Finding } from "./types.ts";
import { removeMountPoints } from "./view/masks.ts";

export interface Opening {
  scratch: string;
  record: JobRecord;
  userEnv: NodeJS.ProcessEnv;
}

/** Does what `close` would have done, after the process that held the sandbox was killed. Cheap when there is nothing to do. */
export async function recoverSandbox(privateFolder: string, userEnv = process.env): Promise<Finding[]> {
  const scratch = scratchOf(privateFolder);
  const record = readRecord(scratch);
  return record ? finish({ scratch, record, userEnv }) : [];
}

export async function endTurn(opening: Opening): Promise<Finding[]> {
  const { findings } = await settle(opening, { last: false });
  if (findings.length > 0 || refsWereTouched(opening.scratch)) writeRecord(opening.scratch, opening.record);
  return findings;
}

/** For when nothing runs inside any more. */
export async function finish(opening: Opening): Promise<Finding[]> {
  const { scratch, record } = opening;
  const { findings, stranded } = await settle(opening, { last: true }).finally(() =>
    removeMountPoints(record.mountPoints),
  );
  if (stranded) {
    const kept = `${scratch}-${Date.now()}.git`;
    renameSync(jobGitDir(scratch), kept);
    const message = `The job's git directory is kept in ${kept}. The agent could write its config and hooks: run no git there.`;
    findings.push({ kind: "commits", subject: kept, disarmed: false, message });
  }
  try {
    rmSync(scratch, { recursive: true, force: true });
  } catch {
    // The agent can leave a folder in its git directory that its owner may not list.
    renameSync(scratch, `${scratch}-${Date.now()}.trash`);
  }
  return findings;
}

async function settle(
  opening: Opening,
  { last }: { last: boolean },
): Promise<{ findings: Finding[]; stranded?: boolean }> {
  const { scratch, record, userEnv } = opening;
  const { workdir, repository, started } = record;
  if (!started || !entryAt(workdir)) return { findings: [] };

  // Disarming comes first, as carrying runs the user's git.
  const found = [
    ...checkMasks(workdir, started.maskedEntries),
    ...(repository && started.git
      ? await disarmWatchedFiles({ repository, workdir }, started.git.watched)
      : []),
    ...(await disarmNestedRepositories({ workdir, repository, since: started.since, userEnv })),
  ];
  const findings = found.filter(({ disarmed, message }) => disarmed || !started.shown.includes(message));
  started.shown.push(...findings.filter(({ disarmed }) => !disarmed).map(({ message }) => message));
  if (!repository || !started.git || !refsWereTouched(scratch)) return { findings };

  try {
    const { carryCommits } = await import("./git/carry-commits.ts");
    return {
      findings: [...findings, ...(await carryCommits({ ...opening, repository, state: started.git, last }))],
    };
  } catch (error) {
    const message = `The agent's commits could not be carried over (${(error as Error).message}). Its files are in the working directory.`;
    return {
      findings: [...findings, { kind: "commits", subject: "HEAD", disarmed: false, message }],
      stranded: true,
    };
  }
}
