import type { Period, QuotaState, Scope } from "@oz0/job-store";
import { type Command, Option } from "commander";
import { checkScope, removeQuota, strangersIn } from "../../control/caps.ts";
import { checkName } from "../../control/names.ts";
import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";
import { addRemove, command, type CommonOptions, parseCount, parseUsd, withTenant } from "../action.ts";
import { show, showList, warn } from "../view/output.ts";
import { count, describeScope, formatCost } from "../view/style.ts";

interface QuotaFlags extends Scope {
  usd?: number;
  tokens?: number;
  per: Period;
}

export function addQuota(program: Command): void {
  const quota = program
    .command("quota")
    .description("cap what a tenant, an agent or a provider spends in a period");

  command(quota, "set <name>", "add or replace a quota; periods are in UTC")
    .addOption(new Option("--usd <n>", "the cap in US dollars").argParser(parseUsd).conflicts("tokens"))
    .option("--tokens <n>", "the cap in input and output tokens", parseCount)
    .addOption(new Option("--per <period>").choices(["hour", "day", "month"]).makeOptionMandatory())
    .option("--agent <name>", "count only this agent")
    .option("--provider <name>", "count only this provider")
    .action(withTenant<QuotaFlags, [string]>(setQuota));

  command(quota, "list", "list the quotas with what is spent of each").action(
    withTenant(async (tenant, options) => {
      showList(options, await tenant.quotas.list(), "No quotas yet. Add one with oz0 quota set.", {
        QUOTA: (row) => row.name,
        COVERS: describeScope,
        CAP: describeCap,
        SPENT: (row) => amountOf(row, row.spent),
        UNTIL: (row) => row.until,
      });
    }),
  );

  addRemove(quota, "quota", removeQuota);
}

async function setQuota(tenant: Tenant, flags: QuotaFlags & CommonOptions, name: string): Promise<void> {
  const { usd, tokens, per } = flags;
  const cap = usd === undefined ? tokens !== undefined && { tokens } : { usd };
  if (!cap) throw new UsageError("Give the cap with --usd N or --tokens N.");
  await tenant.quotas.set(checkName("a quota", name), { ...checkScope(flags), ...cap, per });
  for (const stranger of await strangersIn(tenant, flags)) warn(`${stranger} Check its spelling.`);
  const state = (await tenant.quotas.list()).find((quota) => quota.name === name)!;
  show(
    flags,
    state,
    `${name} caps ${describeScope(state)} at ${describeCap(state)}; ${amountOf(state, state.spent)} spent so far.`,
  );
}

function describeCap(quota: QuotaState): string {
  return `${amountOf(quota, "usd" in quota ? quota.usd : quota.tokens)} per ${quota.per}`;
}

function amountOf(quota: QuotaState, amount: number): string {
  return "usd" in quota ? formatCost(amount) : count(amount, "token");
}
