import type { Tenant } from "../../tenant.ts";

/** The title of the budget decision for a spent quota. */
export function quotaTitle(name: string): string {
  return `quota ${name}`;
}

/** Has a node look at each job that waits for a quota. One that still has no room goes on waiting. */
export async function wakeQuotaWaits(tenant: Tenant, name: string): Promise<void> {
  for (const { job, request } of await tenant.approvals.pending()) {
    if (request.kind === "budget" && request.title === quotaTitle(name)) await tenant.jobs.wake(job);
  }
}
