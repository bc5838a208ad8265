import { findMaskedPaths } from "@oz0/sandbox";
import { UsageError } from "../../usage-error.ts";
import { type JobSpec, membersOf } from "../spec.ts";

/** For a job without a sandbox: refuses a repository that has settings for the agent, unless it is trusted. */
export function checkRepository(spec: JobSpec): void {
  for (const { harness } of spec.sandbox || spec.trustRepo ? [] : membersOf(spec)) {
    const found = findMaskedPaths(spec.workdir, harness.acp.mask);
    if (found.length === 0) continue;
    throw new UsageError(
      `${found.join(", ")} can make ${harness.name} run code unasked, and only a sandbox hides that from it. ` +
        "Leave out --no-sandbox, or pass --trust-repo if you trust this repository.",
    );
  }
}
