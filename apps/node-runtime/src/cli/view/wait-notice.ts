import type { JobEvent } from "@oz0/job-store";
import { oneLine } from "@oz0/printable";
import { answerCommands } from "./approval-view.ts";

/** Why a job has stopped moving, for a log in which the stream is not read. */
export function describeWait(event: JobEvent, tenantFlag: string): string | undefined {
  if (event.type === "job.waiting" && event.for === "event")
    return `oz0: ${event.job} waits for an event. Send it with: oz0 event send NAME${tenantFlag}`;
  if (event.type !== "approval.requested" || event.automatic) return undefined;
  return [
    `oz0: ${event.job} waits for a person: ${oneLine(event.reason)}`,
    `Answer with ${answerCommands(event.approval, event, tenantFlag)}.`,
    "Where nobody can answer, run with --on-approval deny, which never waits.",
  ].join("\n");
}
