import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";

const MAX_DATA_LENGTH = 1 << 20;

/** Makes an event the next prompt of each job that waits for it, and returns those jobs. It is not kept for later ones. */
export async function sendEvent(
  tenant: Tenant,
  name: string,
  data: unknown,
): Promise<{ event: string; jobs: string[] }> {
  if (name.trim() === "") throw new UsageError("An event needs a name.");
  if (JSON.stringify(data ?? null).length > MAX_DATA_LENGTH) {
    throw new UsageError(
      `An event's data is limited to ${MAX_DATA_LENGTH >> 20} MiB. Send a reference to it instead.`,
    );
  }
  return { event: name, jobs: await tenant.jobs.sendEvent(name, data ?? null) };
}
