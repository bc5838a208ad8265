import type { Patience, RoutineRef, RoutineSchedule, Step } from "@oz0/fleet";
import { leastBusy } from "@oz0/job-store";
import { CronPattern } from "croner";
import { listRoutines } from "../../control/plugins/catalog.ts";
import type { Tenant } from "../../tenant.ts";
import { type FireContext, fireDue } from "../fire-due.ts";
import { findDue, type SchedulerOptions } from "../scheduler.ts";
import { chooseAmong } from "./locate.ts";

type Context = Pick<SchedulerOptions, "store" | "tenantOf">;

/** Clocks go forward before this hour, and Temporal drops a time that they skip. */
const CLOCK_CHANGE_HOUR = 4;

/** Temporal reads cron differently, so it gets only the times of day, and `findDue` says whether one counts. */
export async function readSchedules({ store, tenantOf }: Context): Promise<RoutineSchedule[]> {
  const schedules: RoutineSchedule[] = [];
  for (const tenant of (await store.nodes.tenantsWith("plugin")).sort().map(tenantOf)) {
    for (const routine of await listRoutines(tenant)) {
      const { name, schedule } = routine;
      if (schedule === undefined) continue;
      // Node takes a zone's name in any case, and Temporal only as the time zone database spells it.
      const timezone = new Intl.DateTimeFormat("en", { timeZone: routine.timezone }).resolvedOptions()
        .timeZone;
      await findDue(tenant, routine);
      const { hour, minute, second } = new CronPattern(schedule);
      const hours = marked(hour).flatMap((at) => (at < CLOCK_CHANGE_HOUR ? [at, at + 1] : at));
      const times = { hours: [...new Set(hours)], minutes: marked(minute), seconds: marked(second) };
      schedules.push({ tenant: tenant.name, name, timezone, ...times });
    }
  }
  return schedules;
}

export async function locateRoutine(
  { store, tenantOf, patience }: Context & { patience: Patience },
  { tenant, name }: RoutineRef,
  time: number,
  failed?: string,
): Promise<Step> {
  const due = await readDue(tenantOf(tenant), name, time);
  if (!due) return { next: "end" };
  const [nodes, busy] = await Promise.all([
    chooseAmong(store, due.routine, failed),
    store.members.countBusy(),
  ]);
  const node = leastBusy(nodes, busy);
  return node ? { next: "run", node: node.id } : { next: "rest", ms: patience.silenceMs };
}

export async function fireIfDue(
  context: Context & FireContext,
  { tenant, name }: RoutineRef,
  time: number,
): Promise<void> {
  const due = await readDue(context.tenantOf(tenant), name, time);
  if (due) await fireDue(context.tenantOf(tenant), name, due.at, context);
}

async function readDue(tenant: Tenant, name: string, time: number) {
  const routine = (await listRoutines(tenant)).find((candidate) => candidate.name === name);
  const at = routine && (await findDue(tenant, routine));
  return routine && at! <= time ? { routine, at: at! } : undefined;
}

function marked(flags: number[]): number[] {
  return flags.flatMap((flag, index) => (flag ? index : []));
}
