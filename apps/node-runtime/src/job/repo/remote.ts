import { lookup } from "node:dns/promises";
import { isPublicAddress } from "@oz0/sandbox";
import type { Remote } from "@oz0/workdir/remote";
import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";
import { missingSecret, readSecret } from "../secrets.ts";
import type { Repo } from "../spec.ts";

/** How this process reaches a job's repository. Nothing of it is stored. */
export async function openRemote(tenant: Tenant, repo: Repo, signal: AbortSignal): Promise<Remote> {
  const { url, guest } = repo;
  const login = await readLogin(tenant, repo);
  return { url, login, signal, onlyAt: guest ? await findPublicAddresses(new URL(url).hostname) : undefined };
}

export async function readLogin(tenant: Tenant, { secret, guest }: Repo): Promise<string | undefined> {
  if (secret === undefined) return undefined;
  // Whichever process runs a guest's job, its variables are the operator's.
  const value = await (guest ? tenant.secrets.get(secret) : readSecret(tenant, secret));
  if (value === undefined) throw missingSecret("The repository", secret);
  return value.includes(":") ? value : `x-access-token:${value}`;
}

async function findPublicAddresses(host: string): Promise<string[]> {
  const addresses = (await lookup(host, { all: true }).catch(() => [])).map(({ address }) => address);
  const arePublic = await Promise.all(addresses.map(isPublicAddress));
  if (addresses.length > 0 && !arePublic.includes(false)) return addresses;
  throw new UsageError(
    `${host} has no public address. Check the name, or ask the node's operator to trust this tenant.`,
  );
}
