import { type ApprovalAnswer, type ApprovalRequest, type EventBody, newId } from "@oz0/job-store";
import { JobCancelled } from "./failure.ts";
import type { Run } from "./run.ts";
import type { ApprovalMode } from "./spec.ts";

type Parts = Pick<Run, "tenant" | "lease" | "log" | "limits" | "options" | "stop">;

export interface Answered extends ApprovalAnswer {
  approval: string;
  automatic: boolean;
}

/** A running job's end of the stored rows through which people, in any process, answer and cancel it. */
export class Inbox {
  readonly #run: Parts;
  readonly #open = new Map<string, (answer: ApprovalAnswer) => void>();
  readonly close: () => void;

  constructor(run: Parts) {
    this.#run = run;
    this.close = run.lease.watchInbox(() => void this.check().catch(run.stop));
  }

  async check(): Promise<void> {
    const { lease, tenant, stop } = this.#run;
    if ((await lease.signals()).some((signal) => signal.type === "cancel")) return stop(new JobCancelled());
    for (const [id, deliver] of this.#open) {
      const answer = (await tenant.approvals.get(id))?.answer;
      if (answer) deliver(answer);
    }
  }

  /** Waits for an answer. When `signal` aborts first, withdraws the request and rejects with its reason. */
  async ask(request: ApprovalRequest, signal: AbortSignal): Promise<Answered> {
    signal.throwIfAborted();
    const { log, limits, options } = this.#run;
    const approval = newId("ask");
    const given = automaticAnswer(options.onApproval, request);
    const automatic = given !== undefined;
    const requested: EventBody = {
      type: "approval.requested",
      approval,
      ...(automatic && { automatic }),
      ...request,
    };
    if (given) {
      void log.add(requested);
      void log.add({ type: "approval.answered", approval, ...given });
    }
    const waitsFor = request.kind === "budget" ? "budget" : "approval";
    const answer =
      given ?? (await limits.offTheClock(() => this.#wait(approval, requested, waitsFor, signal)));
    return { ...answer, approval, automatic };
  }

  async #wait(approval: string, requested: EventBody, waitsFor: "approval" | "budget", signal: AbortSignal) {
    const { log } = this.#run;
    const waiting: EventBody[] = this.#open.size === 0 ? [{ type: "job.waiting", for: waitsFor }] : [];
    let withdraw!: () => void;
    const answer = await new Promise<ApprovalAnswer | undefined>((resolve, reject) => {
      withdraw = () => resolve(undefined);
      signal.addEventListener("abort", withdraw);
      this.#open.set(approval, resolve);
      log.commit([requested, ...waiting]).catch(reject);
    }).finally(() => {
      signal.removeEventListener("abort", withdraw);
      this.#open.delete(approval);
    });

    const resumed: EventBody[] = this.#open.size === 0 ? [{ type: "job.resumed" }] : [];
    const ended: EventBody = answer
      ? { type: "approval.answered", approval, ...answer }
      : { type: "approval.withdrawn", approval };
    await log.commit([ended, ...resumed]);
    if (!answer) throw signal.reason;
    return answer;
  }
}

/** `allow` stands in for a person only where the agent or a hook asked for one: never for money or the tenant. */
export function automaticAnswer(mode: ApprovalMode, request: ApprovalRequest): ApprovalAnswer | undefined {
  const who = `--on-approval ${mode}`;
  if (mode === "deny")
    return {
      allowed: false,
      who,
      reason: "it needs a person's approval, and this job runs with --on-approval deny",
    };
  if (mode !== "allow" || request.kind !== "call" || request.required_by === "tenant") return undefined;
  return { allowed: true, who, reason: who };
}
