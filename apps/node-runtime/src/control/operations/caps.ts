import { UsageError } from "../../usage-error.ts";
import { checkScope, strangersIn } from "../money/scopes.ts";
import { checkName, unknownName } from "../names.ts";
import { operation, type Zod } from "../operation.ts";
import { wakeQuotaWaits } from "../money/quota-waits.ts";
import { byName, nothing, removed, time, usd } from "./shapes.ts";

const scope = (z: Zod) => z.object({ agent: z.string().optional(), provider: z.string().optional() });
const quota = (z: Zod) =>
  byName(z).extend({
    ...scope(z).shape,
    usd: usd(z).optional(),
    tokens: z.int().min(0).optional(),
    per: z.enum(["hour", "day", "month"]),
  });
const quotaState = (z: Zod) => quota(z).extend({ spent: z.number(), until: time(z) });
const switches = (z: Zod) => z.array(scope(z).extend({ since: time(z) }));

export const setQuota = operation({
  summary: "Add or replace a quota, in `usd` or in `tokens`",
  route: "PUT /quotas/:name",
  role: "admin",
  input: quota,
  output: (z) => quotaState(z).extend({ warnings: z.array(z.string()) }),
  async run({ tenant }, { name, usd, tokens, per, ...covered }) {
    if ((usd === undefined) === (tokens === undefined))
      throw new UsageError("Give the cap with --usd N or --tokens N.");
    const cap = usd === undefined ? { tokens: tokens! } : { usd };
    await tenant.quotas.set(checkName("a quota", name), { ...checkScope(covered), ...cap, per });
    await wakeQuotaWaits(tenant, name);
    const state = (await tenant.quotas.list()).find((quota) => quota.name === name)!;
    return { ...state, warnings: await strangersIn(tenant, covered) };
  },
});

export const listQuotas = operation({
  summary: "List the quotas with what is spent of each",
  route: "GET /quotas",
  role: "viewer",
  input: nothing,
  output: (z) => z.array(quotaState(z)),
  run: ({ tenant }) => tenant.quotas.list(),
});

export const removeQuota = operation({
  summary: "Remove a quota",
  route: "DELETE /quotas/:name",
  role: "admin",
  input: byName,
  output: removed,
  async run({ tenant }, { name }) {
    if (await tenant.quotas.remove(name)) {
      await wakeQuotaWaits(tenant, name);
      return { removed: name };
    }
    const known = (await tenant.quotas.list()).map((quota) => quota.name);
    throw unknownName("quota", name, known, "See oz0 quota list.");
  },
});

export const setKillSwitch = operation({
  summary: "Turn the kill switch of exactly this scope on or off",
  route: "PUT /kill-switches",
  role: "admin",
  input: (z) => scope(z).extend({ on: z.boolean() }),
  output: (z) => z.object({ switches: switches(z), warnings: z.array(z.string()) }),
  async run({ tenant, onEvents }, { on, ...covered }) {
    await tenant.killSwitches[on ? "on" : "off"](checkScope(covered));
    if (on) await (await import("../jobs/kill-jobs.ts")).killCoveredJobs({ tenant, onEvents });
    return {
      switches: await tenant.killSwitches.list(),
      warnings: on ? await strangersIn(tenant, covered) : [],
    };
  },
});

export const listKillSwitches = operation({
  summary: "List the kill switches that are on",
  route: "GET /kill-switches",
  role: "viewer",
  input: nothing,
  output: switches,
  run: ({ tenant }) => tenant.killSwitches.list(),
});
