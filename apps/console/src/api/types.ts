import type { Approval, Cost, JobSummary, Outcome } from "@oz0/job-store";

export interface Me {
  name: string;
  tenant: string;
  role: "viewer" | "approver" | "admin";
}

export interface ApprovalPage {
  approvals: Approval[];
  next: string | null;
}

export interface JobPage {
  jobs: JobSummary[];
  next: string | null;
}

export interface JobDetail extends JobSummary, Cost {
  model: string;
  workdir: string;
  sandbox: boolean;
  /** The `seq` of its last event. */
  events: number;
  approvals: string[];
  error: Outcome["error"];
}

export interface JobDiff {
  patch: string;
  uncovered: { path: string; status: string }[];
  partial: boolean;
}

export type SpendRow = Cost & { key: string };

export interface SpendReport {
  groups: SpendRow[];
  total: Cost;
}
