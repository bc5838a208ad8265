import { checkFolder, needTrust } from "../guests.ts";
import { findJob, sendPrompt } from "../jobs.ts";
import { type Caller, operation, type Zod } from "../operation.ts";
import { byId, folderSource, problems, usd } from "./shapes.ts";

const handedOver = (z: Zod) =>
  byId(z).extend({ after: z.int().describe("The `seq` of the last event before this request.") });

export const createJob = operation({
  summary: "Start a job on a node",
  route: "POST /jobs",
  role: "admin",
  large: true,
  input: (z) =>
    z.object({
      agent: z.string(),
      prompt: z.string(),
      cwd: z.string().startsWith("/").describe("A folder on the node."),
      model: z.string().optional(),
      plugin: folderSource(z).optional().describe("A plugin for this job alone."),
      max_cost: usd(z).optional(),
      allow_hosts: z.array(z.string()).optional(),
      shadow: z.boolean().optional().describe("Changes nothing, and lists what the agent would have done."),
      sandbox: z.boolean().optional(),
      trust_repo: z.boolean().optional(),
    }),
  output: (z) => handedOver(z).extend({ warnings: problems(z) }),
  async run(caller, request) {
    const created = await (await import("../create-job.ts")).createJob(caller, request);
    return { ...created, after: 0 };
  },
});

export const sendToJob = operation({
  summary: "Give a job another prompt, in the same session",
  route: "POST /jobs/:id/send",
  role: "admin",
  large: true,
  input: (z) => byId(z).extend({ prompt: z.string() }),
  output: (z) =>
    handedOver(z).extend({ busy: z.boolean().describe("It takes the prompt when its turn ends.") }),
  async run(caller, { id, prompt }) {
    await checkMayGoOn(caller, id);
    return { id, ...(await sendPrompt(caller.tenant, id, prompt)) };
  },
});

// The operator may have started the job, with more than a guest could ask for.
async function checkMayGoOn(caller: Caller, id: string): Promise<void> {
  const { spec } = await findJob(caller.tenant, id);
  if (!spec.sandbox) needTrust(caller, "A job without a sandbox");
  checkFolder(caller, spec.workdir);
}
