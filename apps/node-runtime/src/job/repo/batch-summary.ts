import { expandBranch } from "@oz0/plugin-manifest/light";
import { count, formatCost } from "@oz0/printable";
import type { Tenant } from "../../tenant.ts";
import type { Batch, BatchEntry, StoredPatch } from "../spec.ts";

const REASON_LENGTH = 200;

/** How one repository's job ended, or undefined while it has not. */
export async function describeEntry(tenant: Tenant, id: string): Promise<BatchEntry["result"]> {
  const job = await tenant.jobs.get(id);
  if (!job) return { status: "failed", cost_usd: null, detail: "it was pruned before its result was read" };
  if (!job.outcome) return undefined;
  const { status, error, cost_usd } = job.outcome;
  const { delivery } = job.progress;
  const changed = (await tenant.jobs.patch<StoredPatch>(id))?.files.length ?? 0;
  const parts = [
    `${count(changed, "file")} changed`,
    delivery?.pushed && `pushed to ${expandBranch(job.spec.repo!.branch!, id)}`,
    error && `${error.code}: ${error.message.split("\n", 1)[0]!.slice(0, REASON_LENGTH)}`,
  ];
  return { status, cost_usd, detail: parts.filter(Boolean).join(", ") };
}

export function summarize({ repos }: Batch, entries: BatchEntry[]): string {
  const succeeded = entries.filter(({ result }) => result?.status === "succeeded").length;
  const lines = entries.map(({ job, result }, index) => {
    const { url, ref } = repos[index]!;
    const ending = result ? `${result.status} (${job}), ${result.detail}` : "not started";
    return `- ${url}${ref === undefined ? "" : `#${ref}`}: ${ending}`;
  });
  const total = `${succeeded} of ${entries.length} succeeded, for ${formatCost(costOf(entries))} in all.`;
  return [total, ...lines].join("\n");
}

export function costOf(entries: BatchEntry[]): number | null {
  const costs = entries.flatMap(({ result }) => (result ? [result.cost_usd] : []));
  return costs.includes(null) ? null : costs.reduce<number>((sum, cost) => sum + cost!, 0);
}
