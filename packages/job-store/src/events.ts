import type { ApprovalAnswer, ApprovalRequest, FileDiff } from "./approvals.ts";

export type ErrorCode =
  | "HarnessUnasked"
  | "HarnessRefusedRan"
  | "HarnessCannotAsk"
  | "HarnessNeedsSandbox"
  | "HarnessExited"
  | "HarnessProtocol"
  | "HarnessStalled"
  | "StepLimit"
  | "Timeout"
  | "BudgetExceeded"
  | "KillSwitch"
  | "ModelFailed"
  | "NodeLost"
  /** An install, the sandbox or the workdir failed: anything that is neither the agent nor its model. */
  | "RuntimeFailed";

export interface Outcome {
  status: "succeeded" | "failed" | "cancelled";
  output: string;
  error: { code: ErrorCode; message: string } | null;
  /** Null when a model had no known price. */
  cost_usd: number | null;
}

interface CallFields {
  call: string;
  tool: string;
  title: string;
}

export interface ChangedFile {
  path: string;
  status: "added" | "modified" | "deleted";
  insertions?: number;
  deletions?: number;
}

export interface ShadowedCall {
  agent: string;
  tool: string;
  title: string;
  command?: string;
  paths?: string[];
  input?: unknown;
}

export type EventBody =
  | {
      type: "job.started";
      agent: string;
      model: string;
      workdir: string;
      sandbox: boolean;
      /** The snapshot of each plugin that the job runs from. */
      plugins: Record<string, string>;
    }
  | { type: "job.resumed" }
  | { type: "job.waiting"; for: "approval" | "budget" | "event" | "jobs" }
  | ({ type: "job.finished" } & Outcome)
  | { type: "prompt"; text: string; by: "person" | "runtime" }
  | { type: "text"; text: string }
  | { type: "thought"; text: string }
  | { type: "plan"; entries: { content: string; status: string; priority?: string }[] }
  | { type: "context"; used: number; size: number }
  | ({
      type: "tool.call";
      kind?: string;
      command?: string;
      paths?: string[];
      diffs?: FileDiff[];
      input?: unknown;
    } & CallFields)
  | ({ type: "tool.progress"; output?: string } & CallFields)
  | ({
      type: "tool.result";
      status: "completed" | "failed" | "cancelled";
      output?: string;
      /** Only when `tool.call` had none. */
      diffs?: FileDiff[];
    } & CallFields)
  | {
      type: "decision";
      call: string;
      tool: string;
      allowed: boolean;
      by: "policy" | "hook" | "person";
      reason: string;
      /** Only the shadow run kept the call from running. */
      shadowed?: true;
    }
  | ({
      type: "approval.requested";
      approval: string;
      /** The job answers it itself, so it never reaches the inbox. */
      automatic?: boolean;
    } & ApprovalRequest)
  | ({ type: "approval.answered"; approval: string } & ApprovalAnswer)
  | { type: "approval.withdrawn"; approval: string }
  | { type: "rule.added"; approval: string; command_prefix: string }
  | {
      type: "model.call";
      model: string;
      input_tokens: number;
      output_tokens: number;
      cost_usd: number | null;
      estimated: boolean;
      duration_ms: number;
    }
  | { type: "model.failed"; status: number | null; message: string }
  | {
      type: "changes";
      /** How many files the job has changed so far; `files` may list only the first. */
      count: number;
      files: ChangedFile[];
      /** Ignored paths that came or went, which no diff or undo covers. */
      uncovered: ChangedFile[];
      /** What the last run changed, when earlier ones changed something too. */
      latest?: ChangedFile[];
    }
  | { type: "changes.undone" }
  | { type: "repo.cloned"; url: string; ref?: string; commit: string }
  | { type: "repo.delivered"; url: string; branch: string; commit: string }
  /** The job for one of a routine's repositories was started, or has ended. */
  | { type: "repo.job"; url: string; ref?: string; id: string; status: "queued" | Outcome["status"] }
  /** An event from the log of a colleague's job. */
  | { type: "colleague"; agent: string; event: JobEvent }
  /** What a shadow run would have done. `calls` may list only the first of `count`. */
  | { type: "shadowed"; count: number; calls: ShadowedCall[] }
  | { type: "notice"; text: string };

export type JobEvent = { seq: number; time: string; job: string } & EventBody;

// Events come in bursts, and formatting a time costs more than the rest of one.
let latest = { time: 0, text: new Date(0).toISOString() };

export function toEvent(job: string, seq: number, time: number, body: EventBody): JobEvent {
  if (time !== latest.time) latest = { time, text: new Date(time).toISOString() };
  return { seq, time: latest.text, job, ...body };
}
