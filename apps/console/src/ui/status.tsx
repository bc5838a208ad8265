import type { JobStatus } from "@oz0/job-store";

export const tones: Record<JobStatus, string> = {
  queued: "plain",
  running: "busy",
  waiting: "warn",
  succeeded: "good",
  failed: "bad",
  cancelled: "plain",
};

export function Status({ status }: { status: JobStatus }) {
  return <span class={`badge dot ${tones[status]}`}>{status}</span>;
}

export function isFinished(status: JobStatus): boolean {
  return status === "succeeded" || status === "failed" || status === "cancelled";
}
