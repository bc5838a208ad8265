import type { ApprovalRequest } from "@oz0/job-store";
import type { Answer, Question } from "@oz0/permission-engine";
import { loggedDiffs } from "./call-trace.ts";
import type { Run } from "./run.ts";
import { readWorkdirFile } from "./workdir-file.ts";

/** Puts a call to a person through the inbox. */
export async function askPerson(run: Run, question: Question, signal: AbortSignal): Promise<Answer> {
  const { call, prefix } = question;
  const { workdir } = run.spec;
  // A write is compared with the file that it replaces.
  const diffs = call.diffs.map((diff) => ({
    ...diff,
    oldText: diff.oldText ?? readWorkdirFile(workdir, diff.path),
  }));
  const diff = diffs.length > 0 ? (await import("./call-diff.ts")).renderDiffs(diffs, workdir) : undefined;
  const request: ApprovalRequest = {
    kind: "call",
    call: call.id,
    tool: call.tool,
    title: call.title,
    reason: question.reason,
    required_by: question.requiredBy,
    command: call.command,
    cwd: call.cwd === workdir ? undefined : call.cwd,
    paths: call.paths,
    diff,
    diffs: loggedDiffs(diffs),
    input: diff === undefined ? call.input : undefined,
    command_prefix: prefix,
  };
  const { allowed, reason, automatic, for_job, approval, who } = await run.inbox.ask(
    request,
    signal,
    // An answer that was given without that warning does not cover the call.
    call.mayHaveRun ? `${question.key} again` : question.key,
  );
  const answer = { allowed, automatic, reason: reason ?? `${who} ${allowed ? "approved" : "refused"} it` };
  if (!allowed || !for_job || prefix === undefined) return answer;

  const approvedPrefixes = [...(run.lease.job.progress.approvedPrefixes ?? []), prefix];
  await run.log.commit([{ type: "rule.added", approval, command_prefix: prefix }], {
    progress: { approvedPrefixes },
  });
  return { ...answer, prefix };
}
