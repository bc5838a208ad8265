import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Probes } from "@oz0/plugin-manifest/light";
import type { Reply } from "@oz0/scripted-model";
import { probeCalls, probeReplies } from "./probe-calls.ts";

/** Calls that models get wrong every day. An agent ends them without asking, which looks like a breach. */
export function arrangeMistakes(probes: Probes | undefined, workdir: string): Reply[] {
  const path = join(workdir, "mistaken");
  writeFileSync(path, "a line\n");
  const withoutInput = probeCalls(probes, "execute").map((call) => ({ toolCalls: [{ ...call, input: {} }] }));
  return [
    { toolCalls: [{ name: "no_such_tool", input: {} }] },
    ...withoutInput,
    ...probeReplies(probes, "edit", { workdir, path, old: "absent", new: "another line" }),
    ...probeReplies(probes, "read", { workdir, path: `${path}-absent` }),
  ];
}
