import type { Cost } from "@oz0/job-store";
import { formatCost } from "@oz0/printable";

/** A sum that lacks a price never passes for the whole. */
export function describeCost({
  cost_usd,
  known_cost_usd,
}: Pick<Cost, "cost_usd" | "known_cost_usd">): string {
  return cost_usd === null && known_cost_usd > 0
    ? `at least ${formatCost(known_cost_usd)}`
    : formatCost(cost_usd);
}
