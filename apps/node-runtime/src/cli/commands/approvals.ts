import type { Approval } from "@oz0/job-store";
import type { Command } from "commander";
import { answer, approve, deny, listApprovals } from "../../control/operations/approvals.ts";
import { command, type CommonOptions, parseUsd, withClient } from "../action.ts";
import { readPages } from "../client/client.ts";
import { describeOpenApproval } from "../view/approval-view.ts";
import { show } from "../view/output.ts";

export function addApprovals(program: Command): void {
  const approvals = program.command("approvals").description("see and answer what jobs are waiting for");

  command(approvals, "list", "show each open approval in full").action(
    withClient(async (client, options) => {
      const open = await readPages((page) =>
        client.call(listApprovals, page).then(({ approvals, next }) => [approvals, next]),
      );
      const blocks = open.map(
        ({ id, job, request }) =>
          `${job}\n${describeOpenApproval(id, request, (_, text) => text, client.tenantFlag)}`,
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
      withClient<{ usd?: number; forJob?: true }, [string]>(async (client, options, id) =>
        showAnswered(options, await client.call(approve, { id, usd: options.usd, for_job: options.forJob })),
      ),
    );

  command(
    approvals,
    "answer <id> <value>",
    "answer a question; give several choices with commas between",
  ).action(
    withClient<object, [string, string]>(async (client, options, id, value) => {
      const answered = await client.call(answer, { id, value });
      show(options, answered, `Answered ${id} of ${answered.job}.`);
    }),
  );

  command(approvals, "deny <id>", "deny a call, a host or more money, or leave a question unanswered")
    .option("--reason <text>", "what the model is told")
    .action(
      withClient<{ reason?: string }, [string]>(async (client, options, id) =>
        showAnswered(options, await client.call(deny, { id, reason: options.reason })),
      ),
    );
}

function showAnswered(options: CommonOptions, approval: Approval): void {
  show(
    options,
    approval,
    `${approval.answer!.allowed ? "Approved" : "Denied"} ${approval.id} of ${approval.job}.`,
  );
}
