import { expandBranch } from "@oz0/plugin-manifest/light";
import type { Changes } from "@oz0/workdir";
import { commitPatch, pushCommit } from "@oz0/workdir/remote";
import { JobFailure } from "../failure.ts";
import { workdirOf } from "../workdir/close-checkpoint.ts";
import type { Run } from "../run.ts";
import type { Repo } from "../spec.ts";
import { untouchedCopy } from "./place.ts";
import { openRemote } from "./remote.ts";

/** Pushes what the job has changed since its last delivery, as one commit. Only the patch comes from the agent. */
export async function deliver(run: Run, repo: Repo, branchPattern: string): Promise<void> {
  const { id, tenant, spec, lease, log, options, stopped } = run;
  const { turns = [], delivery, base } = lease.job.progress;
  const branch = expandBranch(branchPattern, id);
  const nothing = () => log.commit([{ type: "notice", text: `There is nothing new to push to ${branch}.` }]);
  if (turns.length === 0) return nothing();

  const remote = await openRemote(tenant, repo, stopped);
  const copy = untouchedCopy(spec);
  const workdir = workdirOf(tenant, spec);
  try {
    checkCovered(await workdir.changes(turns));
    const commit = await commitPatch(remote, copy, {
      base: base!,
      parent: delivery?.commit ?? base!,
      patch: await workdir.diff(turns, { binary: true }),
      message: `${lease.job.title}\n\nOz0-Job: ${id}\nOz0-Agent: ${spec.agent.name}\n`,
    });
    if (commit === base || (commit === delivery?.commit && delivery.pushed)) return await nothing();
    // Stored first, so that after a crash it is this same commit that is pushed.
    await log.commit([], { progress: { delivery: { commit, pushed: false } } });
    options.onProgress?.(`Pushing to ${branch}`);
    await pushCommit(remote, copy, commit, branch);
    await log.commit([{ type: "repo.delivered", url: repo.url, branch, commit }], {
      progress: { delivery: { commit, pushed: true } },
    });
  } catch (error) {
    if (stopped.aborted && lease.job.progress.delivery?.pushed === false)
      void log.add({ type: "notice", text: `The push to ${branch} was cut short, and may have arrived.` });
    stopped.throwIfAborted();
    throw new JobFailure(
      "RuntimeFailed",
      `The change was not delivered to ${branch}. ${(error as Error).message}\n` +
        `oz0 job diff ${id} has the patch, and oz0 job send pushes again after its turn.`,
    );
  }
}

// A file that the checkpoint has lost sight of is in the patch as a deletion.
function checkCovered({ files, uncovered }: Changes): void {
  const lost = new Set(uncovered.filter(({ status }) => status === "added").map(({ path }) => path));
  for (const { path } of files) {
    if (path.split("/").some((_, index, parts) => lost.has(parts.slice(0, index + 1).join("/"))))
      throw new Error(`${path} has become too large or unreadable, and would be pushed as deleted.`);
  }
}
