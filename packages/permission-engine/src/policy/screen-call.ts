import type { Decision, ToolKind } from "../calls/call.ts";
import { lacksInput } from "../calls/compare-calls.ts";
import { compileGlobs } from "./globs.ts";
import { type CompiledHook, compileHook } from "./match-hook.ts";
import type { Subject } from "./subject.ts";
import { createToolAccess, type Need } from "./tool-access.ts";
import type { PolicyOptions, ProgramHook } from "./types.ts";

/** What is known of a call so far. Each verdict can only be overruled by a stricter one. */
export interface Findings {
  refusal?: Decision;
  need?: Need;
  /** Stands in for a person whom only the agent's definition asks for. */
  approval?: Decision;
  /** The hook programs that have yet to see it. */
  programs: { hook: ProgramHook; mayApprove: boolean }[];
}

const readOnlyKinds = new Set<ToolKind>(["read", "search", "think", "fetch"]);

/** Everything that needs no waiting: tool names, hook rules and the shadow run. */
export function createScreen(options: PolicyOptions): (subject: Subject) => Findings {
  const checkAccess = createToolAccess(options);
  const hooks = (options.hooks ?? [])
    .filter((hook) => !hook.agents || compileGlobs(hook.agents)(options.agent.name))
    .map(compileHook);

  return (subject) => {
    const { call } = subject;
    const { tools, refusal, need } = checkAccess(call);
    if (refusal) return { refusal: { allowed: false, by: "policy", reason: refusal }, programs: [] };
    const findings: Findings = { need, programs: [] };
    for (const hook of hooks) if (tools.some(hook.coversTool)) applyHook(findings, hook, subject, tools);
    if (options.shadow && call.origin === "agent" && !readOnlyKinds.has(call.kind)) {
      const reason = "This is a shadow run, in which nothing may be changed.";
      findings.refusal ??= { allowed: false, by: "policy", reason, shadowed: true };
    }
    return findings;
  };
}

export function addVerdict(findings: Findings, hook: string, verdict: string, why?: string): void {
  const say = (what: string) => `The hook ${hook} ${what}${why ? `: ${why}` : "."}`;
  if (verdict === "deny") findings.refusal ??= { allowed: false, by: "hook", reason: say("refused it") };
  if (verdict === "approve") findings.approval ??= { allowed: true, by: "hook", reason: say("approved it") };
  if (verdict === "ask" && (findings.need?.requiredBy ?? "agent") === "agent") {
    findings.need = { requiredBy: "hook", reason: say("asks for a person") };
  }
}

function applyHook(findings: Findings, compiled: CompiledHook, subject: Subject, tools: string[]): void {
  const { hook } = compiled;
  const { call } = subject;
  const mayApprove = () => tools.every(compiled.coversTool) && compiled.matchesWholly(subject);
  const askBlindly = () => addVerdict(findings, hook.name, "ask", "it cannot see all that this call does.");
  if ("run" in hook) {
    if (compiled.matchesAnywhere(subject) === "no") return;
    findings.programs.push({ hook, mayApprove: mayApprove() });
    if (lacksInput(call)) askBlindly();
  } else if (hook.decision === "approve") {
    if (mayApprove()) addVerdict(findings, hook.name, "approve", hook.reason);
  } else if (hook.decision !== "allow") {
    const match = compiled.matchesAnywhere(subject);
    // A rule for all calls of one kind may or may not be about a call whose kind is unknown.
    const guessed = call.kindUnknown && !hook.match && !compiled.coversTool(call.tool);
    if (match === "yes" && !guessed) addVerdict(findings, hook.name, hook.decision, hook.reason);
    else if (match !== "no") askBlindly();
  }
}
