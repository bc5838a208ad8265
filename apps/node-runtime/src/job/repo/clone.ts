import { constants, existsSync, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { WorkdirError } from "@oz0/workdir";
import { cloneRepository } from "@oz0/workdir/remote";
import { checkRepository } from "../agent/check-repository.ts";
import { JobFailure } from "../failure.ts";
import type { Run } from "../run.ts";
import type { Repo } from "../spec.ts";
import { untouchedCopy } from "./place.ts";
import { openRemote } from "./remote.ts";

const DEPTH = 100;

/** Gives a job its clone, unless it has one here. */
export async function prepareClone(run: Run, repo: Repo): Promise<void> {
  const { id, spec, lease } = run;
  const { base, session } = lease.job.progress;
  if (base === undefined || !existsSync(spec.workdir)) {
    if (session !== undefined) {
      throw new JobFailure(
        "NodeLost",
        `This job's clone and session are on another machine, or gone. See oz0 job diff ${id}, and start a new job.`,
      );
    }
    await clone(run, repo);
  }
  checkRepository(spec);
}

async function clone({ tenant, spec, log, options, stopped }: Run, repo: Repo): Promise<void> {
  options.onProgress?.(`Cloning ${repo.url}`);
  const remote = await openRemote(tenant, repo, stopped);
  const copy = untouchedCopy(spec);
  for (const folder of [spec.workdir, copy]) await rm(folder, { recursive: true, force: true });
  mkdirSync(dirname(spec.workdir), { recursive: true, mode: 0o700 });
  // The git of a killed process may still be writing to an earlier draft.
  const draft = mkdtempSync(`${spec.workdir}-draft-`);
  try {
    const base = await cloneRepository(remote, draft, { ref: repo.ref, depth: DEPTH }).catch(
      ({ code, message }: WorkdirError) => {
        stopped.throwIfAborted();
        const advice = code === "CloneTooLarge" ? "" : "\nCheck the address, the ref and your access.";
        throw new JobFailure("RuntimeFailed", message + advice);
      },
    );
    if (repo.branch !== undefined)
      await cp(join(draft, ".git"), join(copy, ".git"), {
        recursive: true,
        mode: constants.COPYFILE_FICLONE,
      });
    renameSync(draft, spec.workdir);
    await log.commit([{ type: "repo.cloned", url: repo.url, ref: repo.ref, commit: base }], {
      progress: { base },
    });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
