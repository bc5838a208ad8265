import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "@oz0/job-store";
import type { Routine } from "@oz0/plugin-manifest/light";
import { Cron } from "croner";
import { firesOf } from "../control/starting/fires.ts";
import { listRoutines } from "../control/plugins/catalog.ts";
import type { Tenant } from "../tenant.ts";
import { type FireContext, fireDue } from "./fire-due.ts";

export interface SchedulerOptions extends FireContext {
  store: Store;
  tenantOf: (name: string) => Tenant;
}

/** How soon a new or changed routine is noticed, and a laptop's waking. */
const LOOK_EVERY_MS = 5000;

/** Fires routines on their schedules. Returns the function that stops it. */
export function startScheduler(options: SchedulerOptions): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = (async () => {
    while (!signal.aborted) {
      const next = await fireAllDue(options).catch((error: unknown) => {
        options.logger.error({ error: String(error) }, "Routines could not be fired; trying again");
        return Infinity;
      });
      await sleep(Math.max(0, Math.min(next - Date.now(), LOOK_EVERY_MS)), undefined, { signal }).catch(
        () => {},
      );
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}

/** The first due time after `time`. A time that daylight saving skips falls on the change; a repeated one counts once. */
export function nextDue(schedule: string, timezone: string | undefined, time: number): number {
  return new Cron(schedule, { timezone }).nextRun(new Date(time))?.getTime() ?? Infinity;
}

/** A routine's first due time that has not been dealt with. */
export async function findDue(tenant: Tenant, { name, schedule, timezone }: Routine): Promise<number> {
  if (schedule === undefined) return Infinity;
  const fires = firesOf(tenant);
  let state = await fires.get(name);
  // A new schedule counts from now: what it would have fired earlier was never missed.
  if (state?.schedule !== `${schedule} ${timezone}`) {
    state = { ...state, schedule: `${schedule} ${timezone}`, through: Date.now() };
    await fires.set(name, state);
  }
  return nextDue(schedule, timezone, state.through);
}

// Resolves to the time at which to look again.
async function fireAllDue(options: SchedulerOptions): Promise<number> {
  let soonest = Infinity;
  for (const tenant of (await options.store.nodes.tenantsWith("plugin")).map(options.tenantOf)) {
    for (const routine of await listRoutines(tenant)) {
      const due = await findDue(tenant, routine);
      if (due <= Date.now()) await fireDue(tenant, routine.name, due, options);
      soonest = Math.min(soonest, due);
    }
  }
  return soonest;
}
