import type { RequestKey } from "@oz0/job-store";
import type { Problem } from "@oz0/plugin-manifest/light";
import type { ApprovalMode } from "../../job/spec.ts";
import type { Tenant } from "../../tenant.ts";
import { checkMayGoOn } from "../guests.ts";
import * as jobs from "../jobs/drive-job.ts";
import { findJob } from "../jobs/read-job.ts";
import { operation, type Zod } from "../operation.ts";
import { submitOnce } from "../starting/submit-once.ts";
import { byId, folderSource, onApproval, problems, usd } from "./shapes.ts";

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
      cwd: z.string().startsWith("/").optional().describe("A folder on the node."),
      repo: z.string().optional().describe("`GIT-URL[#REF]`, to clone in place of `cwd`."),
      repo_secret: z.string().optional().describe("The name of the secret with which to clone and push."),
      deliver: z
        .strictObject({ branch: z.string() })
        .optional()
        .describe("Pushes the change if the job succeeds."),
      model: z.string().optional(),
      plugin: folderSource(z).optional().describe("A plugin for this job alone."),
      max_cost: usd(z).optional(),
      allow_hosts: z.array(z.string()).optional(),
      shadow: z.boolean().optional().describe("Changes nothing, and lists what the agent would have done."),
      sandbox: z.boolean().optional(),
      trust_repo: z.boolean().optional(),
      labels: z.array(z.string()).optional().describe("What the node that runs it must have."),
      on_approval: onApproval(z),
      idempotency_key: z.string().optional().describe("The same key and request give the same job."),
    }),
  output: (z) => handedOver(z).extend({ warnings: problems(z) }),
  async run(
    caller,
    { idempotency_key: key, ...request },
  ): Promise<{ id: string; after: number; warnings: Problem[] }> {
    const { createJob } = await import("../starting/create-job.ts");
    const create = (once?: RequestKey) => createJob(caller, request, { detach: true, once });
    const created = await (key === undefined ? create() : submitOnce(caller.tenant, key, request, create));
    return { warnings: [], ...created, after: 0 };
  },
});

export const sendToJob = operation({
  summary: "Give a job another prompt, in the same session",
  route: "POST /jobs/:id/send",
  role: "admin",
  large: true,
  input: (z) => byId(z).extend({ prompt: z.string(), on_approval: onApproval(z) }),
  output: (z) =>
    handedOver(z).extend({ busy: z.boolean().describe("It takes the prompt when its turn ends.") }),
  async run(caller, { id, prompt, on_approval }) {
    const { tenant } = caller;
    checkMayGoOn(caller, (await findJob(tenant, id)).spec);
    const sent = await handOver(tenant, id, on_approval, () => jobs.sendPrompt(tenant, id, prompt));
    return { id, ...sent };
  },
});

export const resumeJob = operation({
  summary: "Have a node go on with a job whose process is gone",
  route: "POST /jobs/:id/resume",
  role: "admin",
  input: (z) => byId(z).extend({ on_approval: onApproval(z) }),
  output: handedOver,
  async run(caller, { id, on_approval }) {
    const { tenant } = caller;
    checkMayGoOn(caller, (await findJob(tenant, id)).spec);
    return {
      id,
      after: await handOver(tenant, id, on_approval, () => jobs.resumeJob(tenant, id)),
    };
  },
});

// An earlier "allow" must not carry over to this request. A job at work keeps its mode, as at the command line.
async function handOver<T>(tenant: Tenant, id: string, mode: ApprovalMode = "wait", work: () => Promise<T>) {
  // A request that is refused must not leave the job freer than it was, nor may the job start freer than asked.
  if (mode !== "allow") await jobs.setApprovalMode(tenant, id, mode);
  const result = await work();
  if (mode === "allow") await jobs.setApprovalMode(tenant, id, mode);
  await tenant.jobs.wake(id);
  return result;
}
