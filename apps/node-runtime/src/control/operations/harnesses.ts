import { currentPlatform, findInstallation } from "@oz0/harness-installer";
import { installHarness, sourceOf } from "../../job/agent/harness-program.ts";
import type { JobSpec } from "../../job/spec.ts";
import type { Tenant } from "../../tenant.ts";
import * as catalog from "../plugins/catalog.ts";
import { operation, type Zod } from "../operation.ts";
import { byName, nothing } from "./shapes.ts";

const harness = (z: Zod) =>
  byName(z).extend({
    description: z.string().optional(),
    pin: z.string().optional(),
    state: z.string(),
    folder: z.string().optional(),
    node: z.number().optional(),
    formats: z.array(z.string()),
    asks: z.array(z.string()),
    cannot_ask: z.string().optional(),
  });

export const listHarnesses = operation({
  summary: "List the harnesses and their pins",
  route: "GET /harnesses",
  role: "viewer",
  input: nothing,
  output: (z) => z.array(harness(z)),
  run: async ({ tenant }) =>
    catalog.listHarnesses(await catalog.readCatalog(tenant)).map((one) => toRow(tenant, one)),
});

export const installHarnesses = operation({
  summary: "Install one harness, or all",
  route: "POST /harnesses/install",
  role: "admin",
  input: (z) => byName(z).partial(),
  output: (z) => z.object({ harnesses: z.array(harness(z)), failures: z.array(z.string()) }),
  async run(caller, { name }) {
    const { tenant } = caller;
    const known = await catalog.readCatalog(tenant);
    const wanted = name === undefined ? catalog.listHarnesses(known) : [catalog.findHarness(known, name)];
    const failures: string[] = [];
    for (const one of wanted) {
      await installHarness(tenant, one, { onProgress: ({ message }) => caller.onProgress?.(message) }).catch(
        (error: Error) => failures.push(`${one.name}: ${error.message}`),
      );
    }
    return { harnesses: wanted.map((one) => toRow(tenant, one)), failures };
  },
});

function toRow(tenant: Tenant, harness: JobSpec["harness"]) {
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
