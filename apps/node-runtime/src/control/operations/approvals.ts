import type { Approval, ApprovalRequest } from "@oz0/job-store";
import { answerApproval, findApproval } from "../approvals/answer-approval.ts";
import { operation, type Zod } from "../operation.ts";
import { readPage } from "./read-page.ts";
import { byId, page, partly, time, usd } from "./shapes.ts";

const approval = (z: Zod) =>
  partly<Approval>(z, {
    id: z.string(),
    job: z.string(),
    status: z.enum(["pending", "answered", "withdrawn"]),
    request: partly<ApprovalRequest>(z, { kind: z.string(), title: z.string(), reason: z.string() }),
    answer: z.looseObject({ allowed: z.boolean(), who: z.string() }).nullable(),
    created_at: time(z),
  });

export const listApprovals = operation({
  summary: "The open approvals, oldest first",
  route: "GET /approvals",
  role: "viewer",
  input: page,
  output: (z) => z.object({ approvals: z.array(approval(z)), next: z.string().nullable() }),
  async run({ tenant }, wanted) {
    const { rows, next } = await readPage(wanted, (range) => tenant.approvals.page(range));
    return { approvals: rows, next };
  },
});

export const showApproval = operation({
  summary: "An approval, with its answer once it has one",
  route: "GET /approvals/:id",
  role: "viewer",
  input: byId,
  output: approval,
  run: ({ tenant }, { id }) => findApproval(tenant, id),
});

export const approve = operation({
  summary: "Approve a call, a host or more money",
  route: "POST /approvals/:id/approve",
  role: "approver",
  input: (z) =>
    byId(z).extend({
      usd: usd(z).optional().describe("For a budget decision: how much more the job may spend."),
      for_job: z.boolean().optional().describe("Also approves the `command_prefix` for the rest of the job."),
    }),
  output: approval,
  run: ({ tenant, who }, { id, ...given }) => answerApproval(tenant, id, { allowed: true, ...given, who }),
});

export const answer = operation({
  summary: "Answer a question",
  route: "POST /approvals/:id/answer",
  role: "approver",
  input: (z) =>
    byId(z).extend({
      value: z
        .union([z.string(), z.number(), z.boolean(), z.array(z.string())])
        .describe("Of the field's type, or as text. It is checked against the field."),
    }),
  output: approval,
  run: ({ tenant, who }, { id, value }) => answerApproval(tenant, id, { allowed: true, value, who }),
});

export const deny = operation({
  summary: "Deny an approval",
  route: "POST /approvals/:id/deny",
  role: "approver",
  input: (z) => byId(z).extend({ reason: z.string().optional().describe("What the model is told.") }),
  output: approval,
  run: ({ tenant, who }, { id, reason }) => answerApproval(tenant, id, { allowed: false, reason, who }),
});
