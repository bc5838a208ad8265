import type { JobEvent } from "@oz0/job-store";
import * as jobs from "../jobs/drive-job.ts";
import { findJob } from "../jobs/read-job.ts";
import { operation, type Zod } from "../operation.ts";
import { readPage } from "./read-page.ts";
import { byId, cost, MAX_PAGE, page, partly, time } from "./shapes.ts";

const status = (z: Zod) => z.enum(["queued", "running", "waiting", "succeeded", "failed", "cancelled"]);
const summary = (z: Zod) =>
  byId(z).extend({
    root: z.string(),
    agent: z.string(),
    title: z.string(),
    status: status(z),
    held: z.boolean().describe("Whether a process is at work on it."),
    created_at: time(z),
    updated_at: time(z),
  });

export const listJobs = operation({
  summary: "The jobs, newest first",
  route: "GET /jobs",
  role: "viewer",
  input: (z) => page(z).extend({ status: status(z).optional() }),
  output: (z) => z.object({ jobs: z.array(summary(z)), next: z.string().nullable() }),
  async run({ tenant }, { status, ...wanted }) {
    const { rows, next } = await readPage(wanted, (range) => tenant.jobs.list({ ...range, status }));
    return { jobs: rows, next };
  },
});

export const showJob = operation({
  summary: "A job's state, cost and result",
  route: "GET /jobs/:id",
  role: "viewer",
  input: byId,
  output: (z) =>
    summary(z).extend({
      model: z.string(),
      workdir: z.string(),
      node: z.string().nullable().describe("On a shared store, the node that has its files."),
      sandbox: z.boolean(),
      plugins: z.record(z.string(), z.string()),
      events: z.int().describe("The `seq` of its last event."),
      approvals: z.array(z.string()),
      ...cost(z).shape,
      output: z.string().nullable(),
      error: z.object({ code: z.string(), message: z.string() }).nullable(),
    }),
  async run({ tenant }, { id }) {
    const {
      spec,
      outcome,
      progress: _,
      wake_at: __,
      home,
      last_seq: events,
      ...summary
    } = await findJob(tenant, id);
    const { workdir, sandbox, plugins } = spec;
    return {
      ...summary,
      model: `${spec.provider.name}/${spec.model}`,
      workdir,
      node: (home && (await tenant.store.members.get(home))?.name) ?? null,
      sandbox,
      plugins,
      events,
      approvals: (await tenant.approvals.pending(id)).map((approval) => approval.id),
      ...(await tenant.spend.ofJob(id)),
      output: outcome?.output ?? null,
      error: outcome?.error ?? null,
    };
  },
});

export const listJobEvents = operation({
  summary: "A page of a job's events",
  route: "GET /jobs/:id/trace",
  role: "viewer",
  input: (z) =>
    byId(z).extend({
      after: z.coerce.number().int().min(0).optional().describe("The `seq` before the first one wanted."),
      limit: page(z).shape.limit,
    }),
  output: (z) =>
    z.object({
      events: z.array(
        partly<JobEvent>(z, { seq: z.int(), time: time(z), job: z.string(), type: z.string() }),
      ),
      next: z.int().nullable().describe("The `after` of the next page."),
    }),
  async run({ tenant }, { id, after = 0, limit = MAX_PAGE }) {
    const { last_seq } = await findJob(tenant, id);
    const events: JobEvent[] = [];
    for await (const some of tenant.jobs.events(id, after)) {
      if (events.push(...some.slice(0, limit - events.length)) === limit) break;
    }
    const reached = events.at(-1)?.seq ?? last_seq;
    return { events, next: reached < last_seq ? reached : null };
  },
});

export const showJobPlan = operation({
  summary: "The latest plan of a job's agent",
  route: "GET /jobs/:id/plan",
  role: "viewer",
  input: byId,
  output: (z) => z.object({ entries: z.array(z.object({ content: z.string(), status: z.string() })) }),
  async run({ tenant }, { id }) {
    await findJob(tenant, id);
    const plan = await tenant.jobs.latestEvent(id, "plan");
    return { entries: plan?.type === "plan" ? plan.entries : [] };
  },
});

export const cancelJob = operation({
  summary: "Cancel a job, and answer once it has ended",
  route: "POST /jobs/:id/cancel",
  role: "admin",
  input: byId,
  output: (z) => byId(z).extend({ status: status(z) }),
  run: async (caller, { id }) => ({ id, status: (await jobs.cancelJob(caller, id)).status }),
});
