import type { ToolKind } from "./call.ts";

/** A harness's `acp.calls`. Its schema in `@oz0/plugin-manifest` describes each field. */
export interface CallRules {
  tools?: readonly ToolRule[];
  rejected?: readonly Condition[];
  input_in_progress?: true;
  output?: readonly string[];
  pre_tool_hook?: { id: string; tools: readonly ToolRule[] };
  mode_text?: string;
}

export interface ToolRule {
  when: Condition;
  oz0?: true;
  kind?: ToolKind;
  command?: Sources;
  unwrap_shell?: true;
  cwd?: Sources;
  paths?: Sources;
  diff?: { path: string; old?: string; new: string };
}

export type Condition = Readonly<Record<string, string | boolean>>;

type Source = string | { field: string; pattern: string };

export type Sources = Source | Source[];
