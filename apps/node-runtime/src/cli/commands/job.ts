import type { JobSummary } from "@oz0/job-store";
import { count, formatCost, oneLine, thousands, verbatimLines } from "@oz0/printable";
import { type Command, Option } from "commander";
import * as local from "../../control/jobs/drive-job.ts";
import type { OutputOf } from "../../control/operation.ts";
import { diffJob, undoJob } from "../../control/operations/changes.ts";
import { cancelJob, listJobEvents, listJobs, showJob } from "../../control/operations/jobs.ts";
import { pruneJobs } from "../../control/operations/prune.ts";
import { resumeJob, sendToJob } from "../../control/operations/starting.ts";
import type { ApprovalMode } from "../../job/spec.ts";
import { command, parseCount, withClient } from "../action.ts";
import { exitCodes } from "../exit-codes.ts";
import { readPages } from "../client/client.ts";
import { LocalClient } from "../client/local.ts";
import { followToEnd } from "../follow.ts";
import { onApprovalOption } from "../job-flags.ts";
import { LiveStream } from "../live-stream.ts";
import { parseTimeSpan } from "../parse-time-span.ts";
import { explainStrayPrompts, readPrompt } from "../prompt.ts";
import { paintDiffLine } from "../view/approval-view.ts";
import { show, showList, toSeconds, warn } from "../view/output.ts";
import { painterFor } from "../view/style.ts";

export function addJob(program: Command): void {
  const job = program.command("job").description("list, follow, continue, cancel, undo and prune jobs");

  command(job, "list", "list the newest jobs")
    .option("--limit <n>", "how many", parseCount, 50)
    .action(
      withClient<{ limit: number }>(async (client, options) => {
        const rows = await readPages(
          (page) => client.call(listJobs, page).then(({ jobs, next }) => [jobs, next]),
          options.limit,
        );
        showList(options, rows, "No jobs yet. Start one with oz0 run.", {
          JOB: (row) => row.id,
          STATUS: statusOf,
          AGENT: (row) => row.agent,
          CREATED: (row) => toSeconds(row.created_at),
          TASK: (row) => oneLine(row.title, 60),
        });
      }),
    );

  command(job, "show <id>", "show a job's state, cost and result").action(
    withClient<object, [string]>(async (client, options, id) => {
      const shown = await client.call(showJob, { id });
      const { workdir, sandbox, approvals, error, output } = shown;
      const tokens = `${thousands(shown.input_tokens)} tokens in, ${thousands(shown.output_tokens)} out`;
      const lines = [
        `${id}: ${statusOf(shown)}`,
        `task     ${oneLine(shown.title)}`,
        `agent    ${shown.agent} on ${shown.model}`,
        `workdir  ${oneLine(workdir)} (${sandbox ? "sandboxed" : "no sandbox"})`,
        ...(shown.node ? [`node     ${shown.node}`] : []),
        `created  ${shown.created_at}`,
        `cost     ${formatCost(shown.cost_usd)} (${count(shown.calls, "model call")}, ${tokens})`,
        ...approvals.map((approval) => `waits    for ${approval} (oz0 approvals list${client.tenantFlag})`),
        ...(error ? [`error    ${error.code}: ${error.message}`] : []),
        ...(output ? [`\n${output}`] : []),
      ];
      show(options, shown, lines.join("\n"));
    }),
  );

  command(job, "watch <id>", "print a job's events from its start, and follow it to its end").action(
    withClient<object, [string]>(async (client, { json }, id) => {
      process.exitCode = exitCodes[await followToEnd(client, id, 0, new LiveStream(client, { json }))];
    }),
  );

  command(job, "trace <id>", "print a job's events so far").action(
    withClient<object, [string]>(async (client, { json }, id) => {
      const stream = new LiveStream(client, { json });
      for (let after: number | null = 0; after !== null;) {
        const page: OutputOf<typeof listJobEvents> = await client.call(listJobEvents, { id, after });
        await stream.print(page.events);
        after = page.next;
      }
      stream.flush();
    }),
  );

  command(job, "diff <id>", "print what a job changed, as a git patch").action(
    withClient<object, [string]>(async (client, options, id) => {
      const { patch_base64, ...changes } = await client.call(diffJob, { id });
      if (changes.partial)
        warn(`${id} is still at work. What it has done since it started is not shown yet.`);
      if (options.json) show(options, changes, "");
      // Exact bytes for `git apply`; a terminal must not obey them.
      else if (process.stdout.isTTY) process.stdout.write(paintPatch(changes.patch));
      else process.stdout.write(patch_base64 ? Buffer.from(patch_base64, "base64") : changes.patch);
    }),
  );

  command(job, "undo <id>", "take back a job's changes, unless you have changed those files since").action(
    withClient<object, [string]>(async (client, options, id) => {
      const undone = await client.call(undoJob, { id });
      const lines = Object.entries(undone).flatMap(([what, paths]) =>
        paths.map((path: string) => `${what} ${oneLine(path)}`),
      );
      show(options, undone, lines.join("\n") || `${id} has no changes to undo.`);
    }),
  );

  command(job, "cancel <id>", "cancel a job, and wait until it has ended").action(
    withClient<object, [string]>(async (client, options, id) => {
      const { status } = await client.call(cancelJob, { id });
      show(
        options,
        { id, status },
        status === "cancelled" ? `${id} is cancelled.` : `${id} had already ${status}.`,
      );
    }),
  );

  explainStrayPrompts(command(job, "send <id> [prompt]", "give a job another prompt, in the same session"))
    .addOption(onApprovalOption())
    .action(
      withClient<{ onApproval?: ApprovalMode }, [string, string?]>(async (client, options, id, typed) => {
        const { attach, chooseApprovalMode, modeOnNode } = await import("../attach.ts");
        const { prompt, piped } = await readPrompt(typed);
        const onApproval = chooseApprovalMode(options.onApproval, piped);
        const { after, busy } =
          client instanceof LocalClient
            ? await local.sendPrompt(client.tenant, id, prompt)
            : await client.call(sendToJob, { id, prompt, on_approval: modeOnNode(onApproval) });
        if (busy) warn(`${id} is busy, and takes the prompt when its turn ends.`);
        await attach(client, id, after, { onApproval, json: options.json });
      }),
    );

  command(job, "resume <id>", "go on with a job whose process is gone")
    .addOption(onApprovalOption())
    .action(
      withClient<{ onApproval?: ApprovalMode }, [string]>(async (client, options, id) => {
        const { attach, chooseApprovalMode, modeOnNode } = await import("../attach.ts");
        const onApproval = chooseApprovalMode(options.onApproval, false);
        const after =
          client instanceof LocalClient
            ? await local.resumeJob(client.tenant, id)
            : (await client.call(resumeJob, { id, on_approval: modeOnNode(onApproval) })).after;
        await attach(client, id, after, { onApproval, json: options.json });
      }),
    );

  command(job, "prune", "remove finished jobs with their traces, homes and checkpoints; spend is kept")
    .addOption(
      new Option("--older-than <age>", "how long ago they finished, such as 12h or 7d")
        .argParser(parseTimeSpan)
        .default(parseTimeSpan("30d"), "30d"),
    )
    .option("--dry-run", "only say how many would go")
    .action(
      withClient<{ olderThan: number; dryRun?: true }>(async (client, options) => {
        const before = new Date(Math.max(0, Date.now() - options.olderThan)).toISOString();
        const pruned = await client.call(pruneJobs, { before, dry_run: options.dryRun });
        for (const path of pruned.busy_workdirs)
          warn(`${oneLine(path)} is in use, so its checkpoints stay until the next prune.`);
        const verb = options.dryRun ? "Would remove" : "Removed";
        show(options, pruned, `${verb} ${count(pruned.jobs.length, "job")} that finished before ${before}.`);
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
