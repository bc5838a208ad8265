import { hash } from "node:crypto";
import type { ApprovalRequest } from "@oz0/job-store";
import type { Answer, Call, Question } from "@oz0/permission-engine";
import { loggedDiffs } from "./call-trace.ts";
import type { Run } from "../run.ts";
import { readWorkdirFile } from "../workdir/workdir-file.ts";

/** Puts a call to a person through the inbox. */
export async function askPerson(run: Run, question: Question, signal: AbortSignal): Promise<Answer> {
  const { call, prefix } = question;
  const { workdir } = run.spec;
  let { reason: why } = question;
  // A write is compared with the file that it replaces, and must not pass for a new one.
  const diffs = call.diffs.map((diff) => {
    const file = diff.oldText === undefined ? readWorkdirFile(workdir, diff.path) : undefined;
    if (file && file.text === undefined)
      why += ` It replaces all of ${diff.path}, which is too large to show.`;
    return { ...diff, oldText: diff.oldText ?? file?.text };
  });
  const diff = diffs.length > 0 ? (await import("./call-diff.ts")).renderDiffs(diffs, workdir) : undefined;
  const request: ApprovalRequest = {
    kind: "call",
    call: call.id,
    tool: call.tool,
    title: call.title,
    reason: why,
    required_by: question.requiredBy,
    command: call.command,
    cwd: call.cwd === workdir ? undefined : call.cwd,
    paths: call.paths,
    diff,
    diffs: loggedDiffs(diffs),
    input: diff === undefined ? call.input : besideDiffs(call),
    command_prefix: prefix,
  };
  const { allowed, reason, automatic, for_job, approval, who } = await run.inbox.ask(
    request,
    signal,
    keyOf(question),
  );
  const answer = { allowed, automatic, reason: reason ?? `${who} ${allowed ? "approved" : "refused"} it` };
  if (!allowed || !for_job || prefix === undefined) return answer;

  const approvedPrefixes = [...(run.lease.job.progress.approvedPrefixes ?? []), prefix];
  await run.log.commit([{ type: "rule.added", approval, command_prefix: prefix }], {
    progress: { approvedPrefixes },
  });
  return { ...answer, prefix };
}

/** An answer covers neither another text for the same file, nor a call with a warning that it was given without. */
function keyOf({ key, call }: Question): string {
  const texts = call.diffs.length > 0 ? ` ${hash("sha256", JSON.stringify(call.diffs))}` : "";
  return `${key}${texts}${call.mayHaveRun ? " again" : ""}`;
}

/** The fields of an edit's input that its diff does not show, such as one that repeats it throughout the file. */
function besideDiffs({ input, diffs }: Call): object | undefined {
  const shown = new Set<unknown>(diffs.flatMap(({ path, oldText, newText }) => [path, oldText, newText]));
  const rest = Object.entries(Object(input)).filter(([, value]) => !shown.has(value));
  return rest.length > 0 ? Object.fromEntries(rest) : undefined;
}
