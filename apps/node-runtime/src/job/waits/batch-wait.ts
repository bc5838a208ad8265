import type { Run } from "../run.ts";
import type { Wait } from "./waits.ts";

/** A job that ends wakes its batch. This is for one whose process dies between the two. */
const LOOK_AGAIN_MS = 30_000;

export function batchWait({ tenant, lease }: Run): Wait {
  return {
    for: "jobs",
    until: Date.now() + LOOK_AGAIN_MS,
    async given() {
      const open = lease.job.progress.batch!.filter(({ started, result }) => started && !result);
      const jobs = await Promise.all(open.map(({ job }) => tenant.jobs.get(job)));
      return open.length === 0 || jobs.some((job) => job?.outcome !== null);
    },
    end: async () => {},
  };
}
