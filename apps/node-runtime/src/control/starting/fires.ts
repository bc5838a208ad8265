import type { Tenant } from "../../tenant.ts";
import { listRoutines } from "../plugins/catalog.ts";

/** Where a routine's schedule stands. */
export interface Fires {
  /** The schedule and zone that `through` was counted by. */
  schedule?: string;
  /** Every due time up to this one has been dealt with. */
  through: number;
  /** The job of the latest fire. */
  job?: string;
  /** What went amiss at the latest due time. */
  problem?: string;
}

export function firesOf(tenant: Tenant) {
  return tenant.store.settings<Fires>(tenant.name, "fires");
}

/** A schedule that comes back counts from then, and does not fire for the time that it was away. */
export async function forgetEndedSchedules(tenant: Tenant): Promise<void> {
  const fires = firesOf(tenant);
  const scheduled = (await listRoutines(tenant)).filter(({ schedule }) => schedule !== undefined);
  const kept = new Set(scheduled.map(({ name }) => name));
  for (const name of (await fires.list()).keys()) if (!kept.has(name)) await fires.remove(name);
}
