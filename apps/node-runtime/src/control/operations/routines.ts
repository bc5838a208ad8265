import * as catalog from "../plugins/catalog.ts";
import { firesOf } from "../starting/fires.ts";
import { operation } from "../operation.ts";
import { byId, byName, nothing, onApproval } from "./shapes.ts";

export const listRoutines = operation({
  summary: "List the routines of the tenant's plugins",
  route: "GET /routines",
  role: "viewer",
  input: nothing,
  output: (z) =>
    z.array(
      byName(z).extend({
        plugin: z.string(),
        description: z.string().optional(),
        agent: z.string(),
        schedule: z.string().optional(),
        timezone: z.string().optional(),
        input: z.string(),
        cwd: z.string().optional(),
        repo: z.string().optional(),
        repos: z.array(z.string()).optional(),
        concurrency: z.int().optional(),
        repo_secret: z.string().optional(),
        deliver: z.object({ branch: z.string() }).optional(),
        tools: z.array(z.string()),
        last_job: z.string().optional().describe("The job of the latest scheduled fire."),
        problem: z.string().optional().describe("What went amiss at the latest due time."),
      }),
    ),
  async run({ tenant }) {
    const fires = await firesOf(tenant).list();
    return (await catalog.listRoutines(tenant)).map((routine) => {
      const { job, problem } = fires.get(routine.name) ?? {};
      return { ...routine, last_job: job, problem };
    });
  },
});

export const fireRoutine = operation({
  summary: "Start a routine's job on a node now",
  route: "POST /routines/:name/fire",
  role: "admin",
  input: (z) =>
    byName(z).extend({
      default_cwd: z
        .string()
        .startsWith("/")
        .optional()
        .describe("Where a routine that names no `cwd` works."),
      model: z.string().optional(),
      shadow: z.boolean().optional(),
      sandbox: z.boolean().optional(),
      trust_repo: z.boolean().optional(),
      on_approval: onApproval(z),
    }),
  output: byId,
  async run({ tenant, guest }, { name, ...options }) {
    const { id } = await (
      await import("../starting/fire-routine.ts")
    ).fireRoutine(tenant, name, { ...options, guest });
    await tenant.jobs.wake(id);
    return { id };
  },
});
