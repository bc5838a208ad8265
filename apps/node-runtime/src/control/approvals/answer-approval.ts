import type { Approval, ApprovalAnswer } from "@oz0/job-store";
import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";

export async function findApproval(tenant: Tenant, id: string): Promise<Approval> {
  const approval = await tenant.approvals.get(id);
  if (approval) return approval;
  throw new UsageError(`The tenant ${tenant.name} has no approval "${id}". See oz0 approvals list.`, {
    code: "NotFound",
  });
}

export async function answerApproval(tenant: Tenant, id: string, answer: ApprovalAnswer): Promise<Approval> {
  const { request } = await findApproval(tenant, id);
  if (answer.usd !== undefined && request.kind !== "budget") {
    throw new UsageError(`${id} is not a budget decision. Leave out --usd.`);
  }
  if (answer.for_job && (request.kind !== "call" || request.command_prefix === undefined)) {
    throw new UsageError(
      `${id} offers no command prefix to approve for the rest of the job. Leave out --for-job.`,
    );
  }

  if (request.kind === "question" && answer.allowed) {
    if (answer.value === undefined)
      throw new UsageError(`${id} is a question. Use: oz0 approvals answer ${id} VALUE`);
    answer = { ...answer, value: (await import("./read-answer.ts")).readAnswer(request.field, answer.value) };
  } else if (answer.value !== undefined) {
    throw new UsageError(`${id} is not a question. Use oz0 approvals approve, or deny.`);
  }

  const first = await tenant.approvals.answer(id, answer);
  const now = (await tenant.approvals.get(id))!;
  if (first) return now;
  const earlier = now.answer
    ? `${now.answer.who} has ${now.answer.allowed ? "approved" : "denied"} it`
    : "its job withdrew it";
  throw new UsageError(`${id} is no longer open: ${earlier}. See oz0 approvals list.`, { code: "Conflict" });
}
