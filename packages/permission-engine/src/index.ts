export type { CallRules } from "./calls/call-rules.ts";
export { type Call, type Decision, type Diff, type ToolKind, toolKinds } from "./calls/call.ts";
export type * from "./gate/types.ts";
export type * from "./policy/types.ts";
// createGate(options: GateOptions): Gate is the entry point.
