import type { JobEvent, JobLog, Lease } from "@oz0/job-store";
import type { Tenant } from "../tenant.ts";
import type { Inbox } from "./waits/inbox.ts";
import type { Limits } from "./limits.ts";
import type { ApprovalMode, JobProgress, JobSpec } from "./spec.ts";

export interface RunOptions {
  /** The job that runs this one as its colleague. Its inbox takes this one's questions. */
  parent?: Run;
  onApproval: ApprovalMode;
  /** Gets events once they are committed. A promise holds the agent back until it resolves. */
  onEvents: (events: JobEvent[]) => void | Promise<void>;
  /** Given when nobody is attached: the job is parked while it waits between turns, and when this aborts. */
  detached?: AbortSignal;
  /** Passing news, such as a download's progress, that is not worth a place in the trace. */
  onProgress?(message: string): void;
}

/** What the parts of a job share while one process holds its lease. */
export interface Run {
  readonly id: string;
  readonly spec: JobSpec;
  readonly tenant: Tenant;
  readonly options: RunOptions;
  readonly lease: Lease<JobSpec, JobProgress>;
  readonly log: JobLog<JobProgress>;
  readonly inbox: Inbox;
  readonly limits: Limits;
  /** Aborted, with the first reason given to `stop`, when the job must end. */
  readonly stopped: AbortSignal;
  readonly stop: (reason: unknown) => void;
}
