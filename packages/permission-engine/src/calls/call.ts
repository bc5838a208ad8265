export const toolKinds = [
  "read",
  "edit",
  "delete",
  "move",
  "search",
  "execute",
  "think",
  "fetch",
  "switch_mode",
  "other",
] as const;

export type ToolKind = (typeof toolKinds)[number];

/** A tool call in the one form that rules, hooks and people see, whichever agent made it. */
export interface Call {
  /** For joining trace events only: a decision never covers an id. */
  id: string;
  /** `<harness>.<kind>`, or `<plugin>.<tool>` for a tenant's tool. */
  tool: string;
  kind: ToolKind;
  title: string;
  /** The agent's own input. */
  input: unknown;
  command?: string;
  /** Absolute. Present when there is a command. */
  cwd?: string;
  /** Absolute, as the agent named them: links and `..` are resolved when a rule is matched. */
  paths: string[];
  diffs: Diff[];
  /**
   * `agent`: one of the agent's own tools. `tenant`: a tenant's tool, at the oz0 server.
   * `relay`: the agent's report of its call to that server, which is neither a step nor decided.
   */
  origin: "agent" | "tenant" | "relay";
  /** The agent named no valid kind, so whatever restricts any kind restricts this call. */
  kindUnknown?: boolean;
  /** An identical call was cut off while it ran, so only a person can let this one through. */
  mayHaveRun?: boolean;
}

export interface Diff {
  path: string;
  /** The whole file or only the replaced part, as the agent gave it. Absent when it gave none. */
  oldText?: string;
  newText: string;
}

export interface Decision {
  allowed: boolean;
  by: "policy" | "hook" | "person";
  reason: string;
  /** Only the shadow run kept it from running: one of the things the agent would have done. */
  shadowed?: true;
}
