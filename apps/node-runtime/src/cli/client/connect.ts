import type { Client } from "./client.ts";
import { LocalClient } from "./local.ts";

export const DEFAULT_TENANT = "default";

/** Does work on the node at `OZ0_URL`, or else here. On a node, a tenant that is not named is the token's. */
export async function usingClient<T>(
  tenant: string | undefined,
  work: (client: Client) => Promise<T>,
): Promise<T> {
  const { OZ0_URL, OZ0_TOKEN } = process.env;
  if (!OZ0_URL) return usingLocalClient(tenant ?? DEFAULT_TENANT, work);
  const { RemoteClient } = await import("./remote.ts");
  return work(new RemoteClient(OZ0_URL, OZ0_TOKEN?.trim(), tenant));
}

export async function usingLocalClient<T>(
  name: string,
  work: (client: LocalClient) => Promise<T>,
): Promise<T> {
  const tenant = await (await import("../../tenant.ts")).openTenant(name);
  try {
    return await work(new LocalClient(tenant));
  } finally {
    await tenant.store.close();
  }
}
