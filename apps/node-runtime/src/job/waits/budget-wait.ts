import { type ApprovalRequest, type CapRefusal, defaultGrant } from "@oz0/job-store";
import type { RefusalEvent } from "@oz0/llm-proxy";
import { toUsd } from "@oz0/llm-proxy/basics";
import { count, formatCost } from "@oz0/printable";
import { quotaTitle } from "../../control/money/quota-waits.ts";
import { JobFailure } from "../failure.ts";
import { CLOCK_CHECK_MS, closingEvent } from "./inbox.ts";
import type { Run } from "../run.ts";
import type { BudgetWait, Task } from "../spec.ts";
import type { Wait } from "./waits.ts";

/** Puts a spent cap to a person, and stores the task as waiting for that decision. */
export async function askForRoom(run: Run, task: Task, { refusal, message }: RefusalEvent): Promise<void> {
  const cap = refusal as CapRefusal;
  const { unit, amount } = defaultGrant(cap);
  const request: ApprovalRequest = {
    kind: "budget",
    title: cap.refused === "quota" ? quotaTitle(cap.name) : "budget",
    reason: message,
    until: cap.refused === "quota" ? new Date(cap.until).toISOString() : undefined,
    grants: unit === "tokens" ? count(amount, "token") : formatCost(toUsd(amount)),
  };
  if (run.options.parent) {
    await askAsColleague(run, request, cap);
    return run.log.commit([], { progress: { task } });
  }
  const { approval, events, given } = run.inbox.open(request);
  const wait: BudgetWait = { for: "budget", approval, cap, message };
  await run.log.commit(events, given ? undefined : { progress: { task: { ...task, wait } } });
  if (given) throw exceeded(message);
}

/** Ends with a grant, a denial, or the quota's change or next period. */
export function budgetWait(run: Run, task: Task, { approval, cap, message }: BudgetWait): Wait {
  const readAnswer = async () => (await run.tenant.approvals.get(approval))?.answer;
  return {
    for: "budget",
    until: cap.refused === "quota" ? cap.until : undefined,
    given: async () => (await readAnswer()) != null || isLifted(run, cap),
    async end() {
      const answer = await readAnswer();
      if (answer?.allowed === false) throw exceeded(message);
      // A grant counts once for its approval, so a crash after this line repeats nothing.
      if (answer) await run.tenant.budgets.grant(run.id, cap, { decision: approval, usd: answer.usd });
      await run.log.commit([closingEvent(approval, answer)], {
        progress: { task: { ...task, wait: undefined } },
      });
    },
  };
}

// The job that asked the colleague is in the middle of a turn, so this wait cannot be left to another process.
async function askAsColleague(run: Run, request: ApprovalRequest, cap: CapRefusal): Promise<void> {
  const lifted = new AbortController();
  const clock = setInterval(
    () => void isLifted(run, cap).then((yes) => yes && lifted.abort(), run.stop),
    CLOCK_CHECK_MS,
  );
  try {
    const { allowed, approval, usd } = await run.inbox.ask(
      request,
      AbortSignal.any([run.stopped, lifted.signal]),
    );
    if (!allowed) throw exceeded(request.reason);
    await run.tenant.budgets.grant(run.id, cap, { decision: approval, usd });
  } catch (error) {
    if (error !== lifted.signal.reason) throw error;
  } finally {
    clearInterval(clock);
  }
}

async function isLifted({ tenant }: Run, cap: CapRefusal): Promise<boolean> {
  return cap.refused === "quota" && (Date.now() >= cap.until || tenant.quotas.hasChangedSince(cap));
}

function exceeded(message: string): JobFailure {
  return new JobFailure("BudgetExceeded", `${message} No more was granted. Ask again with oz0 job send.`);
}
