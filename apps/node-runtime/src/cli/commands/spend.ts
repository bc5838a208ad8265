import type { Cost, SpendGroup } from "@oz0/job-store";
import { count, formatCost, thousands } from "@oz0/printable";
import { type Command, Option } from "commander";
import { showSpend } from "../../control/operations/spend.ts";
import { command, withClient } from "../action.ts";
import { showList } from "../view/output.ts";

export function addSpend(program: Command): void {
  command(program, "spend", "show what the tenant's model calls have cost")
    .addOption(
      new Option("--by <group>", "days are in UTC").choices(["agent", "model", "day"]).default("agent"),
    )
    .action(
      withClient<{ by: SpendGroup }>(async (client, options) => {
        const { groups, total } = await client.call(showSpend, { by: options.by });
        if (!options.json && groups.length > 1) groups.push({ key: "total", ...total });
        const rows = groups.map((group) => ({ [options.by]: group.key, ...group }));
        showList(options, rows, "Nothing has been spent.", {
          [options.by.toUpperCase()]: (row) => row.key,
          CALLS: (row) => thousands(row.calls),
          "TOKENS IN": (row) => thousands(row.input_tokens),
          "TOKENS OUT": (row) => thousands(row.output_tokens),
          COST: describeCost,
        });
      }),
    );
}

function describeCost({ known_cost_usd, calls, unpriced_calls, estimated_calls }: Cost): string {
  if (unpriced_calls === calls) return formatCost(null);
  const unpriced = unpriced_calls > 0 ? ` and ${count(unpriced_calls, "call")} of unknown price` : "";
  const estimated = estimated_calls > 0 ? ` (${count(estimated_calls, "call")} estimated)` : "";
  return formatCost(known_cost_usd) + unpriced + estimated;
}
