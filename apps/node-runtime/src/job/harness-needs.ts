import type { Harness } from "@oz0/plugin-manifest/light";

export function whyNodeIsTooOld({ name, node = 0 }: Harness): string | undefined {
  if (Number.parseInt(process.versions.node) >= node) return undefined;
  return `${name} needs Node ${node} or later, and this is Node ${process.versions.node}. Run oz0 on a newer Node.`;
}

export function whyNeedsSandbox({ name, acp }: Harness): string | undefined {
  if (acp.needs.length === 0) return undefined;
  return `${name} needs ACP's ${acp.needs.join(" and ")}, which only sandbox tier 1 offers. Run it without --no-sandbox.`;
}
