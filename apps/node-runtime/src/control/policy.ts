import { lintPolicy } from "@oz0/plugin-lint";
import { ManifestError, type Problem } from "@oz0/plugin-manifest/light";
import { POLICY, type Tenant } from "../tenant.ts";
import { readCatalog } from "./catalog.ts";

/** Replaces the tenant's tool policy with a file's, and returns the warnings about it. */
export async function setPolicy(tenant: Tenant, file: string): Promise<Problem[]> {
  const plugins = (await readCatalog(tenant)).map(({ plugin }) => plugin);
  const { policy, findings } = lintPolicy(file, plugins);
  if (!policy) throw new ManifestError(findings);
  await tenant.policies.set(POLICY, policy);
  return findings;
}
