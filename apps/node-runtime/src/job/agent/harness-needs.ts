import { type Harness, whyCannotAsk } from "@oz0/plugin-manifest/light";
import { JobFailure } from "../failure.ts";
import { type JobSpec, membersOf } from "../spec.ts";

/** Fails a job whose harness, or a colleague's, cannot do what the job needs. */
export function checkHarnessFits(spec: JobSpec): void {
  for (const { agent, harness } of membersOf(spec)) {
    const needsSandbox = spec.sandbox ? undefined : whyNeedsSandbox(harness);
    if (needsSandbox) throw new JobFailure("HarnessNeedsSandbox", needsSandbox);
    const cannotAsk = spec.shadow || spec.routine ? whyCannotAsk(agent, harness) : undefined;
    if (cannotAsk) {
      throw new JobFailure(
        "HarnessCannotAsk",
        `A ${spec.shadow ? "shadow run" : "routine"} needs every call to be decided before it runs, but ${cannotAsk}. Choose another agent.`,
      );
    }
  }
}

export function whyNodeIsTooOld({ name, node = 0 }: Harness): string | undefined {
  if (Number.parseInt(process.versions.node) >= node) return undefined;
  return `${name} needs Node ${node} or later, and this is Node ${process.versions.node}. Run oz0 on a newer Node.`;
}

export function whyNeedsSandbox({ name, acp }: Harness): string | undefined {
  if (acp.needs.length === 0) return undefined;
  return `${name} needs ACP's ${acp.needs.join(" and ")}, which only sandbox tier 1 offers. Run it without --no-sandbox.`;
}
