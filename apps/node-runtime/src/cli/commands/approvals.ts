import type { ApprovalAnswer } from "@oz0/job-store";
import type { Command } from "commander";
import { answerApproval } from "../../control/approvals.ts";
import type { Tenant } from "../../tenant.ts";
import { command, type CommonOptions, currentUser, parseUsd, tenantFlag, withTenant } from "../action.ts";
import { describeOpenApproval } from "../view/approval-view.ts";
import { show } from "../view/output.ts";

export function addApprovals(program: Command): void {
  const approvals = program.command("approvals").description("see and answer what jobs are waiting for");

  command(approvals, "list", "show each open approval in full").action(
    withTenant(async (tenant, options) => {
      const open = await tenant.approvals.pending();
      const blocks = open.map(
        ({ id, job, request }) =>
          `${job}\n${describeOpenApproval(id, request, (_, text) => text, tenantFlag(tenant))}`,
      );
      const rows = open.map(({ id, job, status, created_at, request }) => ({
        id,
        job,
        status,
        created_at,
        ...request,
      }));
      show(options, rows, blocks.join("\n\n") || "Nothing is waiting for an answer.");
    }),
  );

  command(approvals, "approve <id>", "approve a call, a host or more money")
    .option("--usd <n>", "for a budget decision: how much more the job may spend", parseUsd)
    .option("--for-job", "also approve the command's prefix for the rest of the job")
    .action(
      withTenant<{ usd?: number; forJob?: true }, [string]>((tenant, options, id) =>
        answer(tenant, options, id, { allowed: true, usd: options.usd, for_job: options.forJob }),
      ),
    );

  command(approvals, "deny <id>", "refuse it")
    .option("--reason <text>", "what the model is told")
    .action(
      withTenant<{ reason?: string }, [string]>((tenant, options, id) =>
        answer(tenant, options, id, { allowed: false, reason: options.reason }),
      ),
    );
}

async function answer(
  tenant: Tenant,
  options: CommonOptions,
  id: string,
  given: Omit<ApprovalAnswer, "who">,
) {
  const approval = await answerApproval(tenant, id, { ...given, who: currentUser() });
  show(options, approval, `${given.allowed ? "Approved" : "Denied"} ${id} of ${approval.job}.`);
}
