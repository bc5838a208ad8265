import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { CallRules, GateOptions } from "../../src/index.ts";

const modes = {
  claude: "default",
  codex: "read-only",
  gemini: "default",
  goose: "approve",
  opencode: "build",
};

export type HarnessName = keyof typeof modes;

export const harnessNames = Object.keys(modes) as HarnessName[];

/** The official plugin's settings for an agent. */
export function harness(name: HarnessName): Partial<GateOptions> {
  const file = new URL(`../../../harness-acp/calls/${name}.yaml`, import.meta.url);
  return {
    calls: parse(readFileSync(file, "utf8")) as CallRules,
    announcesEarly: name === "codex" || name === "opencode",
    mode: modes[name],
  };
}
