import type { Scope, Signal } from "@oz0/job-store";
import type { Account } from "@oz0/llm-proxy";
import { JobCancelled, JobFailure } from "./failure.ts";
import type { Run } from "./run.ts";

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

/** Why a job ends that has been given a cancel. */
export function reasonFor({ reason, killSwitch }: Extract<Signal, { type: "cancel" }>): Error {
  return killSwitch ? killedBy(killSwitch) : new JobCancelled(reason);
}

export function killedBy({ agent, provider }: Scope): JobFailure {
  const flags = `${agent ? ` --agent ${agent}` : ""}${provider ? ` --provider ${provider}` : ""}`;
  return new JobFailure("KillSwitch", `A kill switch is on. Lift it with: oz0 kill-switch off${flags}`);
}
