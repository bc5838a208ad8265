import { operation } from "../operation.ts";
import { cost } from "./shapes.ts";

export const showSpend = operation({
  summary: "What the tenant's model calls have cost",
  route: "GET /spend",
  role: "viewer",
  input: (z) => z.object({ by: z.enum(["agent", "model", "day"]).optional().describe("Days are in UTC.") }),
  output: (z) => z.object({ groups: z.array(cost(z).extend({ key: z.string() })), total: cost(z) }),
  run: async ({ tenant }, { by = "agent" }) => ({
    groups: await tenant.spend.by(by),
    total: await tenant.spend.total(),
  }),
});
