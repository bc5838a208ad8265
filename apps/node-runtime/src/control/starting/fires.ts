import type { Tenant } from "../../tenant.ts";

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
