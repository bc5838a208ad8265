import type { JobRequest } from "../control/starting/create-job.ts";
import type { Caller } from "../control/operation.ts";
import type { ApprovalMode } from "../job/spec.ts";

/** What every session of one `oz0 acp` process shares. */
export interface EditorSettings {
  caller: Caller & { tenantFlag: string };
  request: Omit<JobRequest, "prompt" | "cwd">;
  onApproval: ApprovalMode;
}
