import { type ApprovalAnswer, type ApprovalRequest, type EventBody, newId } from "@oz0/job-store";
import { JobParked } from "../failure.ts";
import type { Run } from "../run.ts";
import type { ApprovalMode } from "../spec.ts";
import { reasonFor } from "../spend.ts";

type Parts = Pick<Run, "tenant" | "lease" | "log" | "limits" | "options" | "stop" | "stopped">;
type Wanted = Extract<EventBody, { type: "job.waiting" }>["for"];

/** How often a wait that ends at a set time reads the clock. */
export const CLOCK_CHECK_MS = 1000;

export interface Answered extends ApprovalAnswer {
  approval: string;
  automatic: boolean;
}

/** A running job's end of the stored rows through which people, in any process, answer and cancel it. */
export class Inbox {
  readonly #run: Parts;
  readonly #watchers = new Set<() => void>();
  /** Approvals that an earlier process left, whose answers no call has used yet. */
  readonly #carried: Set<string>;
  #waiting: boolean;
  #open = 0;
  readonly close: () => void;

  constructor(run: Parts) {
    this.#run = run;
    this.#carried = new Set(Object.keys(run.lease.job.progress.asked ?? {}));
    this.#waiting = run.lease.job.status === "waiting";
    this.close = run.lease.watchInbox(() => void this.check().catch(run.stop));
  }

  async check(): Promise<void> {
    const { lease, stop } = this.#run;
    const cancel = (await lease.signals()).find((signal) => signal.type === "cancel");
    if (cancel) return stop(reasonFor(cancel));
    for (const watcher of this.#watchers) watcher();
  }

  /** Resolves once `read` gives a value. It is tried again whenever the job's rows may have changed. */
  until<T>(read: () => Promise<T | null | undefined>, signal: AbortSignal): Promise<T> {
    let look!: () => void;
    let giveUp!: () => void;
    return new Promise<T>((resolve, reject) => {
      look = () => void read().then((value) => value != null && resolve(value), reject);
      giveUp = () => reject(signal.reason);
      signal.throwIfAborted();
      signal.addEventListener("abort", giveUp);
      this.#watchers.add(look);
      look();
    }).finally(() => {
      signal.removeEventListener("abort", giveUp);
      this.#watchers.delete(look);
    });
  }

  /** The event that marks the job as waiting or as running, unless it is marked so already. */
  status(wanted: Wanted | undefined): EventBody[] {
    if (this.#waiting === (wanted !== undefined)) return [];
    this.#waiting = wanted !== undefined;
    return [wanted ? { type: "job.waiting", for: wanted } : { type: "job.resumed" }];
  }

  /** The events that open an approval. When `--on-approval` answers it, they close it too. */
  open(request: ApprovalRequest): { approval: string; events: EventBody[]; given?: ApprovalAnswer } {
    const approval = newId("ask");
    const given = automaticAnswer(this.#run.options.onApproval, request);
    if (!given) return { approval, events: [{ type: "approval.requested", approval, ...request }] };
    const requested: EventBody = { type: "approval.requested", approval, automatic: true, ...request };
    return { approval, given, events: [requested, { type: "approval.answered", approval, ...given }] };
  }

  /**
   * Waits for an answer during a turn. When `signal` aborts first, withdraws the request and rejects with its reason.
   * With a `key`, the request outlives this process, and its answer serves the next one with that key, once.
   */
  async ask(request: ApprovalRequest, signal: AbortSignal, key?: string): Promise<Answered> {
    signal.throwIfAborted();
    const { lease, log, limits, options } = this.#run;
    const { parent } = options;
    if (parent) {
      const colleague = lease.job.agent;
      return limits.offTheClock(() =>
        parent.inbox.ask({ colleague, ...request }, signal, key && `${colleague} ${key}`),
      );
    }
    const carried = key === undefined ? undefined : this.#takeCarried(key);
    const { approval, events, given } = carried ? { approval: carried, events: [] } : this.open(request);
    if (given) {
      for (const event of events) void log.add(event);
      return { approval, automatic: true, ...given };
    }

    const asked = (lease.job.progress.asked ??= {});
    if (key !== undefined) asked[approval] = key;
    const opened = log.commit([...events, ...(carried ? [] : this.status("approval"))], {
      progress: { asked },
    });
    return {
      ...(await limits.offTheClock(() => this.#wait(approval, opened, signal))),
      approval,
      automatic: false,
    };
  }

  /** The events that close the carried approvals that no call has claimed. They are forgotten with the next commit. */
  async closeCarried(): Promise<EventBody[]> {
    const events: EventBody[] = [];
    for (const approval of this.#carried) {
      events.push(closingEvent(approval, (await this.#run.tenant.approvals.get(approval))?.answer));
      delete this.#run.lease.job.progress.asked?.[approval];
    }
    this.#carried.clear();
    return events;
  }

  #takeCarried(key: string): string | undefined {
    for (const approval of this.#carried) {
      if (this.#run.lease.job.progress.asked?.[approval] === key && this.#carried.delete(approval))
        return approval;
    }
    return undefined;
  }

  async #wait(approval: string, opened: Promise<void>, signal: AbortSignal): Promise<ApprovalAnswer> {
    const { tenant, lease, log, stopped } = this.#run;
    const asked = lease.job.progress.asked!;
    let answer: ApprovalAnswer | undefined;
    this.#open++;
    try {
      await opened;
      return (answer = await this.until(async () => (await tenant.approvals.get(approval))?.answer, signal));
    } finally {
      const last = --this.#open === 0;
      if (!answer && stopped.reason instanceof JobParked && approval in asked) this.#carried.add(approval);
      else {
        delete asked[approval];
        const resumed = last ? this.status(undefined) : [];
        await log.commit([closingEvent(approval, answer), ...resumed], { progress: { asked } });
      }
    }
  }
}

export function closingEvent(approval: string, answer: ApprovalAnswer | null | undefined): EventBody {
  return answer
    ? { type: "approval.answered", approval, ...answer }
    : { type: "approval.withdrawn", approval };
}

/** `allow` stands in for a person only where the agent or a hook asked for one: never for money or the tenant. */
function automaticAnswer(mode: ApprovalMode, request: ApprovalRequest): ApprovalAnswer | undefined {
  const who = `--on-approval ${mode}`;
  if (mode === "deny") {
    return {
      allowed: false,
      who,
      reason: "it needs a person's approval, and this job runs with --on-approval deny",
    };
  }
  if (mode !== "allow" || request.kind !== "call" || request.required_by === "tenant") return undefined;
  return { allowed: true, who, reason: who };
}
