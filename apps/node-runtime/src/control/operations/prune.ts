import { operation } from "../operation.ts";

export const pruneJobs = operation({
  summary: "Remove finished jobs with their events, session homes and checkpoints; their charges stay",
  route: "POST /jobs/prune",
  role: "admin",
  input: (z) => z.object({ before: z.iso.datetime({ offset: true }), dry_run: z.boolean().optional() }),
  output: (z) =>
    z.object({
      jobs: z.array(z.string()),
      busy_workdirs: z.array(z.string()).describe("The next prune clears their checkpoints."),
    }),
  run: async ({ tenant }, { before, dry_run = false }) =>
    (await import("../jobs/prune-jobs.ts")).pruneJobs(tenant, Date.parse(before), dry_run),
});
