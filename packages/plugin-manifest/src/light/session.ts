import type { AcpSettings, Agent, Harness } from "./types.ts";
import { type Capability, type ToolKind, toolKinds } from "./vocabulary.ts";

export function harnessNameOf(agent: Agent): string {
  return agent.runtime.slice("harness:".length);
}

/** The kinds that a session may use. `switch_mode` is never a default: it can turn off the agent's asking. */
export function sessionKinds(agent: Agent, harness: Harness): ToolKind[] {
  return agent.harness.tools ?? harness.tools ?? toolKinds.filter((kind) => kind !== "switch_mode");
}

export function sessionMode(agent: Agent, harness: Harness): string | undefined {
  return agent.harness.mode ?? harness.acp.mode;
}

/** `acp.files`, and for a session with tools `acp.mcp.files`: text goes after the file's own, keys beside its own. */
export function sessionFiles(agent: Agent, { acp }: Harness): AcpSettings["files"] {
  const files = { ...acp.files };
  for (const [path, more] of Object.entries((agent.tools.length > 0 && acp.mcp?.files) || {})) {
    const own = files[path];
    if (typeof own === "string" && typeof more === "string") files[path] = `${own}\n${more}`;
    else files[path] = typeof own === "object" && typeof more === "object" ? { ...own, ...more } : more;
  }
  return files;
}

export function asksAbout(harness: Harness, kind: ToolKind): boolean {
  return harness.acp.asks.includes("*") || harness.acp.asks.includes(kind);
}

/** Whether a `needs` or `declines` list names a capability, itself or through `fs`. */
export function listsCapability(list: Capability[], capability: Exclude<Capability, "fs">): boolean {
  return list.includes(capability) || (capability !== "terminal" && list.includes("fs"));
}

/**
 * Why not every call of this agent is sure to be decided before it runs, as routines and shadow runs
 * need; undefined when it is.
 */
export function whyCannotAsk(agent: Agent, harness: Harness): string | undefined {
  const silent = sessionKinds(agent, harness).filter((kind) => !asksAbout(harness, kind));
  if (silent.length > 0) {
    const why = harness.acp.cannot_ask === undefined ? "" : ` (${harness.acp.cannot_ask.trim()})`;
    return `the harness ${harness.name} does not ask before every call of kind ${silent.join(", ")}${why}`;
  }
  if (sessionMode(agent, harness) !== harness.acp.mode) {
    return `the agent ${agent.name} sets harness.mode, and ${harness.name} is known to ask only in its pinned mode`;
  }
  if (Object.keys(agent.harness.config).length > 0) {
    return `the agent ${agent.name} sets harness.config, which can change when ${harness.name} asks`;
  }
  return undefined;
}
