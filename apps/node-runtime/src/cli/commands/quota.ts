import type { Period, Scope } from "@oz0/job-store";
import { count, describeScope, formatCost } from "@oz0/printable";
import { type Command, Option } from "commander";
import type { OutputOf } from "../../control/operation.ts";
import { listQuotas, removeQuota, setQuota } from "../../control/operations/caps.ts";
import { addRemove, command, type CommonOptions, parseCount, parseUsd, withClient } from "../action.ts";
import type { Client } from "../client/client.ts";
import { show, showList, warn } from "../view/output.ts";

type QuotaState = OutputOf<typeof listQuotas>[number];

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
    .action(withClient<QuotaFlags, [string]>(set));

  command(quota, "list", "list the quotas with what is spent of each").action(
    withClient(async (client, options) => {
      showList(options, await client.call(listQuotas, {}), "No quotas yet. Add one with oz0 quota set.", {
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

async function set(client: Client, flags: QuotaFlags & CommonOptions, name: string): Promise<void> {
  const { usd, tokens, per, agent, provider } = flags;
  const { warnings, ...state } = await client.call(setQuota, { name, usd, tokens, per, agent, provider });
  warnings.forEach(warn);
  show(
    flags,
    state,
    `${name} caps ${describeScope(state)} at ${describeCap(state)}; ${amountOf(state, state.spent)} spent so far.`,
  );
}

function describeCap(quota: QuotaState): string {
  return `${amountOf(quota, quota.usd ?? quota.tokens!)} per ${quota.per}`;
}

function amountOf(quota: QuotaState, amount: number): string {
  return quota.usd !== undefined ? formatCost(amount) : count(amount, "token");
}
