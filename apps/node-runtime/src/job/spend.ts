import { type ApprovalRequest, type CapRefusal, defaultGrant, type Scope } from "@oz0/job-store";
import type { Account, RefusalEvent } from "@oz0/llm-proxy";
import { formatUsd } from "@oz0/llm-proxy/basics";
import { JobFailure } from "./failure.ts";
import type { Run } from "./run.ts";

const CLOCK_CHECK_MS = 1000;

export function accountOf({ tenant, id, spec }: Run): Account {
  return { tenant: tenant.name, job: id, agent: spec.agent.name, provider: spec.provider.name };
}

/** Sets the job's budget, and fails the job if a kill switch covers it. */
export async function applyCaps(run: Run): Promise<void> {
  const { max_cost } = run.spec.agent.limits;
  if (max_cost !== undefined) await run.tenant.budgets.set(run.id, max_cost);
  const killSwitch = await run.tenant.killSwitches.covering(accountOf(run));
  if (killSwitch) run.stop(killedBy(killSwitch.scope));
}

export function watchKillSwitch(run: Run): () => void {
  return run.tenant.store.ledger.watchKillSwitch(accountOf(run), ({ scope }) => run.stop(killedBy(scope)));
}

export function killedBy({ agent, provider }: Scope): JobFailure {
  const flags = `${agent ? ` --agent ${agent}` : ""}${provider ? ` --provider ${provider}` : ""}`;
  return new JobFailure("KillSwitch", `A kill switch is on. Lift it with: oz0 kill-switch off${flags}`);
}

/** Puts a spent cap to a person, and returns once the job has room again: by a grant, or in the next period. */
export async function waitForRoom(run: Run, { refusal, message }: RefusalEvent): Promise<void> {
  const cap = refusal as CapRefusal;
  const until = cap.refused === "quota" ? cap.until : undefined;
  const { unit, amount } = defaultGrant(cap);
  const request: ApprovalRequest = {
    kind: "budget",
    title: cap.refused === "quota" ? `quota ${cap.name}` : "budget",
    reason: message,
    until: until === undefined ? undefined : new Date(until).toISOString(),
    grants: unit === "tokens" ? `${amount} tokens` : formatUsd(amount),
  };

  // The clock is read again and again, because a timer stands still while a laptop sleeps.
  const moot = new AbortController();
  const clock = setInterval(() => Date.now() >= (until ?? Infinity) && moot.abort(), CLOCK_CHECK_MS);
  const giveUp = () => moot.abort();
  run.stopped.throwIfAborted();
  run.stopped.addEventListener("abort", giveUp);
  try {
    const { allowed, approval, usd } = await run.inbox.ask(request, moot.signal);
    if (!allowed)
      throw new JobFailure("BudgetExceeded", `${message} No more was granted. Ask again with oz0 job send.`);
    await run.tenant.budgets.grant(run.id, cap, { decision: approval, usd });
  } catch (error) {
    if (error !== moot.signal.reason) throw error;
    run.stopped.throwIfAborted();
  } finally {
    clearInterval(clock);
    run.stopped.removeEventListener("abort", giveUp);
  }
}
