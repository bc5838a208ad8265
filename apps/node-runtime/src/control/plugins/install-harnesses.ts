import { currentPlatform, findInstallation } from "@oz0/harness-installer";
import { installHarness, sourceOf } from "../../job/agent/harness-program.ts";
import type { JobSpec } from "../../job/spec.ts";
import type { Tenant } from "../../tenant.ts";
import type { Caller } from "../operation.ts";
import { type Catalog, findHarness, listHarnesses } from "./catalog.ts";

/** Installs the harness of that name, or all. One that fails does not stop the others. */
export async function installFrom(
  { tenant, onProgress }: Pick<Caller, "tenant" | "onProgress">,
  known: Catalog,
  name?: string,
) {
  const wanted = name === undefined ? listHarnesses(known) : [findHarness(known, name)];
  const failures: string[] = [];
  for (const one of wanted) {
    await installHarness(tenant, one, { onProgress: ({ message }) => onProgress?.(message) }).catch(
      (error: Error) => failures.push(`${one.name}: ${error.message}`),
    );
  }
  return { harnesses: wanted.map((one) => describeHarness(tenant, one)), failures };
}

export function describeHarness(tenant: Tenant, harness: JobSpec["harness"]) {
  const { name, description, node, acp } = harness;
  const source = sourceOf(tenant, harness);
  const pin =
    typeof source?.package === "string"
      ? source.package
      : (source?.package?.[currentPlatform] ?? source?.binaries?.[currentPlatform]?.url);
  const installed = source && pin ? findInstallation(source, tenant.folders.installs) : undefined;
  const absence = pin ? "not installed" : `none for ${currentPlatform}`;
  const state = source ? (installed ? "installed" : absence) : "in its plugin";
  const { formats, asks, cannot_ask } = acp;
  return { name, description, pin, state, folder: installed?.folder, node, formats, asks, cannot_ask };
}
