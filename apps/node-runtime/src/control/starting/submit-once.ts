import { createHash } from "node:crypto";
import type { RequestKey } from "@oz0/job-store";
import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";

/** Returns the job that an earlier request with this key made, or else lets `create` make it. */
export async function submitOnce<Created extends { id: string }>(
  tenant: Tenant,
  key: string,
  request: object,
  create: (once: RequestKey) => Promise<Created>,
): Promise<Created | { id: string }> {
  if (!/^[\x20-\x7e]{1,255}$/.test(key))
    throw new UsageError("An idempotency key is 1 to 255 ASCII characters, such as a UUID.");
  const hash = createHash("sha256").update(JSON.stringify(request, sortKeys)).digest("hex");
  const findEarlier = async () => {
    const earlier = await tenant.jobs.findByKey(key);
    if (!earlier || earlier.hash === hash) return earlier && { id: earlier.job };
    throw new UsageError(
      `That idempotency key made ${earlier.job} from a different request. Use a new key.`,
      {
        code: "Conflict",
      },
    );
  };
  // Of two requests at once, the store lets one through.
  return (
    (await findEarlier()) ??
    create({ key, hash }).catch(async (error: unknown) => (await findEarlier()) ?? Promise.reject(error))
  );
}

function sortKeys(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
