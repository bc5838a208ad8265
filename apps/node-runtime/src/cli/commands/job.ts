import type { JobSummary } from "@oz0/job-store";
import type { Command } from "commander";
import { cancelJob, findJob, followJob, sendPrompt } from "../../control/jobs.ts";
import type { ApprovalMode } from "../../job/spec.ts";
import { command, exitCodes, parseCount, tenantFlag, withTenant } from "../action.ts";
import { LiveStream } from "../live-stream.ts";
import { paintDiffLine } from "../view/approval-view.ts";
import { show, showList, warn } from "../view/output.ts";
import { oneLine, verbatimLines } from "../view/printable.ts";
import { count, formatCost, painterFor, thousands } from "../view/style.ts";
import { onApprovalOption, readPrompt } from "./run.ts";

export function addJob(program: Command): void {
  const job = program.command("job").description("list, follow, continue, cancel and undo jobs");

  command(job, "list", "list the newest jobs")
    .option("--limit <n>", "how many", parseCount, 50)
    .action(
      withTenant<{ limit: number }>(async (tenant, options) => {
        showList(options, await tenant.jobs.list(options), "No jobs yet. Start one with oz0 run.", {
          JOB: (row) => row.id,
          STATUS: statusOf,
          AGENT: (row) => row.agent,
          CREATED: (row) => row.created_at.replace(/\.\d+/, ""),
          TASK: (row) => oneLine(row.title, 60),
        });
      }),
    );

  command(job, "show <id>", "show a job's state, cost and result").action(
    withTenant<object, [string]>(async (tenant, options, id) => {
      const { spec, outcome, progress: _, last_seq: events, ...summary } = await findJob(tenant, id);
      const cost = await tenant.spend.ofJob(id);
      const { workdir, sandbox, plugins } = spec;
      const model = `${spec.provider.name}/${spec.model}`;
      const { output = null, error = null } = outcome ?? {};
      const approvals = (await tenant.approvals.pending(id)).map((approval) => approval.id);
      const tokens = `${thousands(cost.input_tokens)} tokens in, ${thousands(cost.output_tokens)} out`;
      const lines = [
        `${id}: ${statusOf(summary)}`,
        `task     ${oneLine(summary.title)}`,
        `agent    ${summary.agent} on ${model}`,
        `workdir  ${oneLine(workdir)} (${sandbox ? "sandboxed" : "no sandbox"})`,
        `created  ${summary.created_at}`,
        `cost     ${formatCost(cost.cost_usd)} (${count(cost.calls, "model call")}, ${tokens})`,
        ...approvals.map((approval) => `waits    for ${approval} (oz0 approvals list${tenantFlag(tenant)})`),
        ...(error ? [`error    ${error.code}: ${error.message}`] : []),
        ...(output ? [`\n${output}`] : []),
      ];
      const data = {
        ...summary,
        model,
        workdir,
        sandbox,
        plugins,
        events,
        approvals,
        ...cost,
        output,
        error,
      };
      show(options, data, lines.join("\n"));
    }),
  );

  command(job, "watch <id>", "print a job's events from its start, and follow it to its end").action(
    withTenant<object, [string]>(async (tenant, { json }, id) => {
      const stream = new LiveStream(tenant, json);
      const { outcome } = await followJob(tenant, id, 0, stream.print);
      stream.flush();
      if (!outcome)
        warn(`No process is running ${id}. Go on with oz0 job send, or end it with oz0 job cancel.`);
      process.exitCode = exitCodes[outcome?.status ?? "failed"];
    }),
  );

  command(job, "trace <id>", "print a job's events so far").action(
    withTenant<object, [string]>(async (tenant, { json }, id) => {
      await findJob(tenant, id);
      const stream = new LiveStream(tenant, json);
      for await (const events of tenant.jobs.events(id)) await stream.print(events);
      stream.flush();
    }),
  );

  command(job, "diff <id>", "print what a job changed, as a git patch").action(
    withTenant<object, [string]>(async (tenant, options, id) => {
      const { patch, ...changes } = await (await import("../../control/changes.ts")).diffJob(tenant, id);
      if (changes.partial)
        warn(`${id} is still at work. What it has done since it started is not shown yet.`);
      if (options.json) show(options, { ...changes, patch: patch.toString() }, "");
      // Exact bytes for `git apply`; a terminal must not obey them.
      else process.stdout.write(process.stdout.isTTY ? paintPatch(patch.toString()) : patch);
    }),
  );

  command(job, "undo <id>", "take back a job's changes, unless you have changed those files since").action(
    withTenant<object, [string]>(async (tenant, options, id) => {
      const undone = await (await import("../../control/changes.ts")).undoJob(tenant, id);
      const lines = Object.entries(undone).flatMap(([what, paths]) =>
        paths.map((path: string) => `${what} ${oneLine(path)}`),
      );
      show(options, undone, lines.join("\n") || `${id} has no changes to undo.`);
    }),
  );

  command(job, "cancel <id>", "cancel a job, and wait until it has ended").action(
    withTenant<object, [string]>(async (tenant, options, id) => {
      const { status } = await cancelJob(tenant, id);
      show(
        options,
        { id, status },
        status === "cancelled" ? `${id} is cancelled.` : `${id} had already ${status}.`,
      );
    }),
  );

  command(job, "send <id> [prompt]", "give a job another prompt, in the same session")
    .addOption(onApprovalOption())
    .action(
      withTenant<{ onApproval?: ApprovalMode }, [string, string?]>(async (tenant, options, id, typed) => {
        const { attach, chooseApprovalMode } = await import("../attach.ts");
        const { prompt, piped } = await readPrompt(typed);
        const onApproval = chooseApprovalMode(options.onApproval, piped);
        const before = await sendPrompt(tenant, id, prompt);
        if (before.held) warn(`${id} is busy, and takes the prompt when its turn ends.`);
        await attach(tenant, id, before.last_seq, { onApproval, json: options.json });
      }),
    );
}

function paintPatch(patch: string): string {
  const paint = painterFor(process.stdout);
  return verbatimLines(patch)
    .map((line) => paintDiffLine(line, paint))
    .join("\n");
}

function statusOf({ status, held }: JobSummary): string {
  return !held && (status === "running" || status === "waiting") ? `${status} (process gone)` : status;
}
