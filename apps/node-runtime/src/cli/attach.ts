import type { Outcome } from "@oz0/job-store";
import { driveJob } from "../control/jobs.ts";
import type { ApprovalMode } from "../job/spec.ts";
import type { Tenant } from "../tenant.ts";
import { UsageError } from "../usage-error.ts";
import { exitCodes } from "./action.ts";
import { LiveStream } from "./live-stream.ts";
import { showProgress } from "./view/progress.ts";

export interface AttachOptions {
  onApproval: ApprovalMode;
  json?: boolean;
}

const interrupts = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function chooseApprovalMode(chosen: ApprovalMode | undefined, promptWasPiped: boolean): ApprovalMode {
  const atTerminal = process.stderr.isTTY && (promptWasPiped || process.stdin.isTTY);
  if (chosen === "ask" && !atTerminal) {
    throw new UsageError(
      "--on-approval ask needs a terminal. Use wait, and answer with oz0 approvals approve ID.",
    );
  }
  return chosen ?? (atTerminal ? "ask" : "wait");
}

/** Runs a job in the foreground: shows it, asks for it, cancels it on Ctrl-C, and sets the exit code. */
export async function attach(
  tenant: Tenant,
  id: string,
  after: number,
  options: AttachOptions,
): Promise<Outcome> {
  const { onApproval, json } = options;
  let interrupted = false;
  const interrupt = () => {
    if (!interrupted)
      tenant.jobs.signal(id, { type: "cancel" }).catch(() => process.exit(exitCodes.cancelled));
    interrupted = true;
  };
  for (const signal of interrupts) process.on(signal, interrupt);
  // Nobody reads the stream any more, so nobody is watching the job.
  process.stdout.removeAllListeners("error").on("error", interrupt);

  const asker =
    onApproval === "ask"
      ? new (await import("./terminal-asker.ts")).TerminalAsker(tenant, interrupt)
      : undefined;
  const stream = new LiveStream(tenant, json, asker);
  const progress = showProgress();
  try {
    const outcome = await driveJob(tenant, id, after, {
      onApproval,
      onProgress(message) {
        stream.flush();
        progress.update(message);
      },
      onEvents(events) {
        progress.clear();
        return stream.print(events);
      },
    });
    process.exitCode = exitCodes[outcome.status];
    return outcome;
  } finally {
    stream.flush();
    asker?.close();
    for (const signal of interrupts) process.off(signal, interrupt);
  }
}
