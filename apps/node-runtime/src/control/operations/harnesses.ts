import * as catalog from "../plugins/catalog.ts";
import { describeHarness, installFrom } from "../plugins/install-harnesses.ts";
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
    catalog.listHarnesses(await catalog.readCatalog(tenant)).map((one) => describeHarness(tenant, one)),
});

export const installHarnesses = operation({
  summary: "Install one harness, or all",
  route: "POST /harnesses/install",
  role: "admin",
  input: (z) => byName(z).partial(),
  output: (z) => z.object({ harnesses: z.array(harness(z)), failures: z.array(z.string()) }),
  async run(caller, { name }) {
    return installFrom(caller, await catalog.readCatalog(caller.tenant), name);
  },
});
