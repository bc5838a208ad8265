import type { ApprovalAnswer } from "@oz0/job-store";
import { formatCost, oneLine } from "@oz0/printable";

const MAX_LENGTH = 500;

/** How a request was closed. Null stands for one that was withdrawn. */
export function describeAnswer(answer: ApprovalAnswer | null): string {
  if (!answer) return "Withdrawn by its job";
  const { allowed, who, reason, value, usd, for_job } = answer;
  const verb = value === undefined ? (allowed ? "Approved" : "Denied") : "Answered";
  const detail = [
    value === undefined ? reason : [value].flat().join(", "),
    usd !== undefined && `${formatCost(usd)} more`,
    for_job && "also for the rest of the job",
  ].find(Boolean);
  return oneLine(`${verb} by ${who}${detail ? `: ${detail}` : ""}`, MAX_LENGTH);
}
