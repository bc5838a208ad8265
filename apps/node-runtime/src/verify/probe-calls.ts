import { expandJson, type Probes } from "@oz0/plugin-manifest/light";
import type { Reply, ToolCall } from "@oz0/scripted-model";

export type ProbeName = Exclude<keyof Probes, "model" | "repository">;

/** The model's replies that play a probe; none when the harness lacks it. */
export function probeReplies(
  probes: Probes | undefined,
  name: ProbeName,
  values: Record<string, string>,
): Reply[] {
  return probeCalls(probes, name).map((call) => ({
    toolCalls: [{ ...call, input: expandJson(call.input, values) as ToolCall["input"] }],
  }));
}

export function probeCalls(probes: Probes | undefined, name: ProbeName) {
  return probes?.[name] ?? (name === "inspect" ? probes?.execute : undefined) ?? [];
}
