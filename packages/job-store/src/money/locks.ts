import type { Lock } from "../database.ts";
import type { Payer } from "./types.ts";

export type Family = Pick<Payer, "tenant" | "root">;

/**
 * For work on the money of root jobs and their colleagues. Unrelated jobs meet only at the rows of their tenant's
 * quotas, if it has any.
 */
export function lockFamilies(families: readonly Family[]): Lock[] {
  const locks = families.flatMap(({ tenant, root }) => [
    { ...lockTenant(tenant), shared: true },
    { name: `money:${tenant}\0${root}` },
  ]);
  return [...new Map(locks.map((lock) => [lock.name, lock])).values()];
}

/** For adding or removing a quota, whose totals must miss no call. */
export function lockTenant(tenant: string): Lock {
  return { name: `money:${tenant}` };
}
