import { setImmediate as nextTurn } from "node:timers/promises";
import type { Caller } from "../operation.ts";
import { cancelJob } from "./drive-job.ts";

/**
 * Fails the unfinished jobs that a kill switch covers. Each gets a stored signal, so that one that is being parked just
 * now fails too, and this process ends those that have none of their own.
 */
export async function killCoveredJobs(caller: Pick<Caller, "tenant" | "onEvents">): Promise<void> {
  const { jobs, killSwitches } = caller.tenant;
  const switches = await killSwitches.list();
  const covered = new Set<string>();
  for (const status of ["queued", "running", "waiting"] as const) {
    for (const { id, agent, held } of await jobs.list({ status, limit: Number.MAX_SAFE_INTEGER })) {
      // Only a job's whole row names its provider, and reading thousands of those would hold up the node.
      if (!switches.some((scope) => (scope.agent ?? agent) === agent)) continue;
      // SQLite never yields, and a node must go on stopping its own agents.
      await nextTurn();
      const spec = (await jobs.get(id))?.spec;
      const refusal =
        spec && (await killSwitches.covering({ agent: spec.agent.name, provider: spec.provider.name }));
      if (!refusal) continue;
      await jobs.signal(id, { type: "cancel", killSwitch: refusal.scope });
      // Should this process die, a node sees it through.
      if (!held) await jobs.wake(id);
      covered.add(id);
    }
  }
  for (const id of covered) {
    await nextTurn();
    if ((await jobs.get(id))?.held === false) await cancelJob(caller, id);
  }
}
