import { firesOf } from "../control/starting/fires.ts";
import type { Guest } from "../control/guests.ts";
import { fireRoutine } from "../control/starting/fire-routine.ts";
import { submitOnce } from "../control/starting/submit-once.ts";
import type { Tenant } from "../tenant.ts";
import { UsageError } from "../usage-error.ts";
import type { Logger } from "./dispatcher.ts";

export interface FireContext {
  guestOf: (tenant: string) => Guest | undefined;
  logger: Logger;
}

/**
 * Fires a routine for one due time, however many nodes try, and for all that were missed since. It does not fire
 * while its last job is at work; a last job that waits for a person is cancelled.
 */
export async function fireDue(
  tenant: Tenant,
  routine: string,
  dueAt: number,
  { guestOf, logger }: FireContext,
): Promise<void> {
  const fires = firesOf(tenant);
  const { problem: _, ...before } = (await fires.get(routine)) ?? { through: 0 };
  if (dueAt <= before.through) return;

  const after = { ...before, through: Math.max(dueAt, Date.now()) };
  let problem: string | undefined;
  try {
    const { id } = await submitOnce(tenant, `routine ${routine} ${dueAt}`, {}, async (once) => {
      problem = await makeWay(tenant, routine, before.job);
      return fireRoutine(tenant, routine, { guest: guestOf(tenant.name) }, { detach: true, once });
    });
    after.job = id;
    logger.info({ tenant: tenant.name, routine, job: id }, "A routine fired");
  } catch (error) {
    if ((error as Error).name === "StoreError") throw error;
    problem = `The fire due at ${new Date(dueAt).toISOString()} did not start. ${(error as Error).message}`;
  }
  if (problem) logger.error({ tenant: tenant.name, routine }, problem);
  await fires.set(routine, { ...after, problem });
}

async function makeWay(tenant: Tenant, routine: string, id: string | undefined): Promise<string | undefined> {
  const last = id === undefined ? undefined : await tenant.jobs.get(id);
  if (!last || last.outcome) return undefined;
  if ((await tenant.approvals.pending(last.progress.colleague ?? last.id)).length === 0) {
    throw new UsageError(`${last.id}, the fire before it, had not ended.`);
  }
  const reason = `${last.id} was cancelled: it was still waiting for a person when ${routine} was due again.`;
  await tenant.jobs.signal(last.id, { type: "cancel", reason });
  await tenant.jobs.wake(last.id);
  return reason;
}
