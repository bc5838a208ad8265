import { HarnessError } from "@oz0/acp-client";
import type { ErrorCode, Outcome } from "@oz0/job-store";

export class JobFailure extends Error {
  override name = "JobFailure";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export class JobCancelled extends Error {
  override name = "JobCancelled";
}

/** The job leaves this process unfinished, and any process can go on with it. */
export class JobParked extends Error {
  override name = "JobParked";
}

export function isBreach(reason: unknown): boolean {
  return (
    reason instanceof JobFailure && (reason.code === "HarnessUnasked" || reason.code === "HarnessRefusedRan")
  );
}

export function endingFor(reason: unknown): Pick<Outcome, "status" | "error"> {
  if (reason instanceof JobCancelled) return { status: "cancelled", error: null };
  const code = reason instanceof JobFailure || reason instanceof HarnessError ? reason.code : "RuntimeFailed";
  return {
    status: "failed",
    error: { code, message: reason instanceof Error ? reason.message : String(reason) },
  };
}
