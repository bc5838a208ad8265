import type { Call, Decision, ToolKind } from "../calls/call.ts";

export interface PolicyOptions {
  job: string;
  agent: AgentPolicy;
  /** Absolute, as the agent sees it. */
  workdir: string;
  tenant?: TenantPolicy;
  /** Globs of the only tools that this routine's job may call. A bare kind names the harness's. */
  routineTools?: readonly string[];
  shadow?: boolean;
  hooks?: readonly Hook[];
  /** Command prefixes that a person approved earlier in this job (see `Answer.prefix`). */
  approvedPrefixes?: readonly string[];
  /** The signal aborts when the answer is no longer wanted: withdraw the question. */
  askPerson: (question: Question, signal: AbortSignal) => Promise<Answer>;
}

export interface AgentPolicy {
  name: string;
  harness: string;
  /** The kinds it may use. Default: all but `switch_mode`. */
  kinds?: readonly string[];
  /** The tenant's tools that it may call. */
  tools?: readonly string[];
  /** Kinds, and globs over tools, that a person approves. */
  requiresApproval?: readonly string[];
}

/** Globs over tool names. A non-empty `allow` refuses every tool that it does not match. */
export interface TenantPolicy {
  allow?: readonly string[];
  deny?: readonly string[];
  requires_approval?: readonly string[];
}

export type Hook = RuleHook | ProgramHook;

interface HookScope {
  name: string;
  /** Globs over tool names. Default: every tool. */
  tools?: readonly string[];
  /** Globs over agent names. Default: every agent. */
  agents?: readonly string[];
  /** With both lists, both must match. */
  match?: { command?: readonly string[]; paths?: readonly string[] };
}

export interface RuleHook extends HookScope {
  decision: "allow" | "deny" | "ask" | "approve";
  reason?: string;
}

export interface ProgramHook extends HookScope {
  /** Resolves to `{decision, reason?, input?}` or its JSON text. Anything else, or a throw, denies. */
  run: (input: HookInput, signal: AbortSignal) => Promise<unknown>;
}

export interface HookInput {
  tool: string;
  kind: ToolKind;
  input: unknown;
  command?: string;
  cwd?: string;
  /** Resolved: relative to the workdir when inside it, otherwise absolute. */
  paths: string[];
  job: string;
  agent: string;
}

export interface Question {
  call: Call;
  /** The same for calls that one decision covers, so a stored answer can be found again. */
  key: string;
  /** The strictest party that wants a person. Never allow automatically for `tenant`. */
  requiredBy: "agent" | "hook" | "tenant";
  reason: string;
  /** A command prefix that the person may approve for the rest of the job. */
  prefix?: string;
}

export interface Answer {
  allowed: boolean;
  reason?: string;
  /** No person gave it (`--on-approval`), so the decision is recorded as the policy's. */
  automatic?: boolean;
  /** With `allowed`: approves commands that start with these words for the rest of the job. */
  prefix?: string;
}

export interface Outcome {
  /** The call that was decided: a hook may have changed a tenant tool's input. */
  call: Call;
  decision: Decision;
  /** The decision is the answer to a question. */
  answered?: boolean;
}
