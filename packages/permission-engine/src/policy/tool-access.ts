import { type Call, toolKinds } from "../calls/call.ts";
import { compileGlobs } from "./globs.ts";
import type { PolicyOptions, Question } from "./types.ts";

/** Who wants a person to decide, and why. */
export type Need = Pick<Question, "requiredBy" | "reason">;

export interface Access {
  /** Every tool name whose restrictions apply to the call. */
  tools: string[];
  refusal?: string;
  /** The tenant's, if there is one. */
  need?: Need;
}

const defaultKinds = toolKinds.filter((kind) => kind !== "switch_mode");

/** The steps that look at a tool's name alone: default-deny, the tenant's policy, the routine's tools. */
export function createToolAccess({
  agent,
  tenant = {},
  routineTools,
}: PolicyOptions): (call: Call) => Access {
  const toolOfKind = (kind: string) => `${agent.harness}.${kind}`;
  const qualify = (name: string) => (toolKinds.some((kind) => kind === name) ? toolOfKind(name) : name);
  const ownTools = new Set((agent.kinds ?? defaultKinds).map(toolOfKind));
  const isTenantTool = compileGlobs(agent.tools);
  const tenantDenies = compileGlobs(tenant.deny);
  const tenantAllows = tenant.allow?.length ? compileGlobs(tenant.allow) : () => true;
  const tenantApproves = compileGlobs(tenant.requires_approval);
  const routineLists = routineTools ? compileGlobs(routineTools.map(qualify)) : () => true;
  const agentApproves = compileGlobs(agent.requiresApproval?.map(qualify));

  function refuse(tool: string, origin: Call["origin"]): string | undefined {
    const listed = origin === "tenant" ? isTenantTool(tool) : ownTools.has(tool);
    if (!listed) return `The agent ${agent.name} does not list ${tool} among its tools.`;
    if (tenantDenies(tool)) return `The tenant's policy denies ${tool}.`;
    if (!tenantAllows(tool)) return `The tenant's policy does not allow ${tool}.`;
    return routineLists(tool) ? undefined : `The routine does not list ${tool} among its tools.`;
  }

  function findNeed(call: Call, tools: string[]): Need | undefined {
    const note = call.kindUnknown ? " The agent did not say what kind of call this is." : "";
    const need = (requiredBy: Need["requiredBy"], reason: string) => ({ requiredBy, reason: reason + note });
    if (call.mayHaveRun)
      return need(
        "tenant",
        "The job was interrupted during or just after an identical call, so it may already have run.",
      );
    const forTenant = tools.find((tool) => tenantApproves(tool) || tenantDenies(tool) || !tenantAllows(tool));
    if (forTenant) return need("tenant", `The tenant's policy requires approval for ${forTenant}.`);
    const forAgent = tools.find((tool) => agentApproves(tool) || refuse(tool, call.origin));
    return forAgent ? need("agent", `The agent ${agent.name} requires approval for ${forAgent}.`) : undefined;
  }

  function check(call: Call, runsCommand: boolean): Access {
    // Whatever carries a command is held to the rules for commands too.
    const certain = runsCommand ? [call.tool, toolOfKind("execute")] : [call.tool];
    const tools = call.kindUnknown ? defaultKinds.map(toolOfKind) : certain;
    const refusal = certain.map((tool) => refuse(tool, call.origin)).find(Boolean);
    return refusal ? { tools, refusal } : { tools, need: findNeed(call, tools) };
  }

  // An agent's own calls have few names, and matching globs again for each is slow.
  const known = new Map<string, Access>();
  return (call) => {
    const runsCommand = call.kind === "other" && call.command !== undefined;
    if (call.origin !== "agent" || runsCommand || call.kindUnknown || call.mayHaveRun)
      return check(call, runsCommand);
    if (!known.has(call.tool)) known.set(call.tool, check(call, false));
    return known.get(call.tool)!;
  };
}
