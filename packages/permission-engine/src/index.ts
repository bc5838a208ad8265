export type { CallRules } from "./calls/call-rules.ts";
export { type Call, type Decision, type Diff, type ToolKind, toolKinds } from "./calls/call.ts";
export { decisionKey } from "./calls/compare-calls.ts";
export { createGate } from "./gate/create-gate.ts";
export type * from "./gate/types.ts";
export type * from "./policy/types.ts";
