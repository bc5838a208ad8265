import { lintPolicy } from "@oz0/plugin-lint";
import { ManifestError } from "@oz0/plugin-manifest/light";
import { readCatalog } from "./catalog.ts";
import type { Caller } from "../operation.ts";
import { type Source, withSource } from "./sources.ts";

/** Replaces the tenant's tool policy with a file's, and returns it with the warnings about it. */
export async function setPolicy(caller: Caller, source: Source) {
  const plugins = (await readCatalog(caller.tenant)).map(({ plugin }) => plugin);
  return withSource(caller, source, async (file) => {
    const { policy, findings } = lintPolicy(file, plugins);
    if (!policy) throw new ManifestError(findings);
    await caller.tenant.policy.set(policy);
    return { policy, warnings: findings };
  });
}
