import type { Outcome } from "@oz0/job-store";
import { driveJob } from "../control/jobs/drive-job.ts";
import { findJob } from "../control/jobs/read-job.ts";
import type { ApprovalMode } from "../job/spec.ts";
import { UsageError } from "../usage-error.ts";
import { exitCodes } from "./exit-codes.ts";
import type { Client } from "./client/client.ts";
import { LocalClient } from "./client/local.ts";
import { LiveStream } from "./live-stream.ts";
import { onOutputLost, warn } from "./view/output.ts";
import { showProgress } from "./view/progress.ts";

export interface AttachOptions {
  onApproval: ApprovalMode;
  json?: boolean;
}

const interrupts = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
// A parent such as npm passes on the signal that this process has had already.
const ECHO_MS = 1000;

export function chooseApprovalMode(chosen: ApprovalMode | undefined, promptWasPiped: boolean): ApprovalMode {
  const atTerminal = process.stderr.isTTY && (promptWasPiped || process.stdin.isTTY);
  if (chosen === "ask" && !atTerminal) {
    throw new UsageError(
      "--on-approval ask needs a terminal. Use wait, and answer with oz0 approvals approve ID.",
    );
  }
  return chosen ?? (atTerminal ? "ask" : "wait");
}

/** A node has no terminal. It waits, and whoever is attached answers through the inbox. */
export function modeOnNode(mode: ApprovalMode): Exclude<ApprovalMode, "ask"> {
  return mode === "ask" ? "wait" : mode;
}

/**
 * Keeps a job in the foreground: shows it, asks for it, cancels it on Ctrl-C, and sets the exit code. A local job
 * runs in this process.
 */
export async function attach(
  client: Client,
  id: string,
  after: number,
  options: AttachOptions,
): Promise<Outcome["status"]> {
  const { onApproval, json } = options;
  let interruptedAt: number | undefined;
  const interrupt = () => {
    if (interruptedAt !== undefined) return;
    interruptedAt = performance.now();
    cancel(client, id).catch((error: Error) => {
      warn(`oz0: ${id} could not be cancelled. ${error.message}`);
      process.exit(exitCodes.cancelled);
    });
  };
  const onSignal = () => {
    // A node that does not answer must not hold the terminal. A job in this process ends within seconds.
    const insists = interruptedAt !== undefined && performance.now() - interruptedAt > ECHO_MS;
    if (insists && !(client instanceof LocalClient)) {
      warn(`oz0: ${id} may still be running. See: oz0 job show ${id}`);
      process.exit(exitCodes.cancelled);
    }
    interrupt();
  };
  for (const signal of interrupts) process.on(signal, onSignal);
  // Nobody reads the stream any more, so nobody is watching the job.
  onOutputLost(interrupt);

  const asker =
    onApproval === "ask"
      ? new (await import("./terminal-asker.ts")).TerminalAsker(client, onSignal)
      : undefined;
  const stream = new LiveStream(client, { json, asker, tellsOfWaits: !asker && !process.stdout.isTTY });
  try {
    const status =
      client instanceof LocalClient
        ? await runHere(client, id, after, onApproval, stream)
        : await (await import("./follow.ts")).followToEnd(client, id, after, stream);
    process.exitCode ||= exitCodes[status];
    return status;
  } finally {
    // There is nothing left to cancel.
    onOutputLost(() => {});
    stream.flush();
    asker?.close();
    for (const signal of interrupts) process.off(signal, onSignal);
  }
}

async function runHere(
  { tenant }: LocalClient,
  id: string,
  after: number,
  onApproval: ApprovalMode,
  stream: LiveStream,
): Promise<Outcome["status"]> {
  const progress = showProgress();
  const { status } = await driveJob(tenant, id, after, {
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
  return status;
}

async function cancel(client: Client, id: string): Promise<void> {
  if (client instanceof LocalClient && client.tenant.jobs.isHere(await findJob(client.tenant, id)))
    return client.tenant.jobs.signal(id, { type: "cancel" });
  await client.call((await import("../control/operations/jobs.ts")).cancelJob, { id });
}
