import {
  type Agent,
  asksAbout,
  type Harness,
  harnessNameOf,
  type Plugin,
  sessionKinds,
  toolKinds,
} from "@oz0/plugin-manifest";
import { type Catalog, ownerOf } from "../catalog.ts";
import { matchesAny } from "../globs.ts";
import type { Scope } from "../scope.ts";

export function checkAgent(agent: Agent, plugin: Plugin, catalog: Catalog, scope: Scope): void {
  const name = harnessNameOf(agent);
  const harness = catalog.harnesses.get(name);
  if (harness) checkKinds(agent, harness, scope);
  else
    scope
      .at("runtime")
      .unknown(
        "harness",
        name,
        catalog.harnesses.keys(),
        "Define it under harnesses, or add the plugin that does.",
      );
  checkTools(agent, plugin, catalog, scope);
  checkColleagues(agent, catalog, scope);
}

// These are warnings because the job still fails safely: a call that runs unasked stops it.
function checkKinds(agent: Agent, harness: Harness, scope: Scope): void {
  const kinds = sessionKinds(agent, harness);
  for (const [kind, place] of scope
    .at("harness")
    .each("requires_approval", agent.harness.requires_approval)) {
    if (!kinds.includes(kind)) {
      if (scope.isIntact())
        place.warn(
          `The agent may not use ${kind}, so nobody is ever asked. Add it to harness.tools, or remove it here.`,
        );
    } else if (!asksAbout(harness, kind)) {
      const why = harness.acp.cannot_ask ? ` (${harness.acp.cannot_ask.trim()})` : "";
      place.warn(
        `${harness.name} does not list ${kind} under acp.asks${why}, so such a call can fail the job with HarnessUnasked. Choose a harness that asks.`,
      );
    }
  }
  if (agent.tools.length > 0 && !harness.acp.calls && !kinds.includes("other")) {
    scope
      .at("tools")
      .warn("An agent asks about these tools with the kind other. Add other to harness.tools.");
  }
}

function checkTools(agent: Agent, plugin: Plugin, catalog: Catalog, scope: Scope): void {
  for (const [tool, place] of scope.each("tools", agent.tools)) {
    if (catalog.tools.has(tool)) {
      if (tool === "oz.evidence" && !plugin.reads.includes("results") && !scope.mayBeUnread(tool)) {
        place.error("oz.evidence needs `reads: [results]` in oz0-plugin.yaml.");
      }
    } else if (catalog.calls.has(tool)) {
      place.error(`${tool} is one of ${ownerOf(tool)}'s own. List its kind under harness.tools.`);
    } else {
      place.unknown(
        "tool",
        tool,
        catalog.tools,
        "Define it under tools or mcp_servers, or add the plugin that does.",
      );
    }
  }
  for (const [glob, place] of scope.each("requires_approval", agent.requires_approval)) {
    if (toolKinds.some((kind) => kind === glob)) {
      place.error(`${glob} is a kind. List it under harness.requires_approval.`);
    } else if (!matchesAny(glob, agent.tools) && scope.isIntact()) {
      place.error(
        `"${glob}" matches none of the agent's tools, so nobody is ever asked.${scope.suggest(glob, agent.tools, " List the tool under tools.")}`,
      );
    }
  }
}

function checkColleagues(agent: Agent, catalog: Catalog, scope: Scope): void {
  for (const [name, place] of scope.each("colleagues", agent.colleagues)) {
    if (!catalog.agents.has(name))
      place.unknown(
        "agent",
        name,
        catalog.agents.keys(),
        "Add it to agents/, or add the plugin that has it.",
      );
  }
  const asking = agent.tools.indexOf("oz.ask_colleague");
  if (!scope.isIntact()) return;
  if (asking < 0 && agent.colleagues.length > 0) {
    scope.at("colleagues").warn("The agent has no way to ask them. Add oz.ask_colleague to tools.");
  } else if (asking >= 0 && agent.colleagues.length === 0) {
    scope.at("tools", asking).warn("The agent has nobody to ask. List other agents under colleagues.");
  }
}
