import type * as acp from "@agentclientprotocol/sdk";
import { Fault } from "../errors.ts";
import type { SessionEvent } from "../types.ts";
import {
  checkNesting,
  fieldsOf,
  hasStrings,
  isCount,
  isListOf,
  isString,
  type Fields,
} from "../wire/shapes.ts";
import { readCall } from "./merge-call.ts";
import type { Settings } from "./settings.ts";
import type { ToolCalls } from "./tool-calls.ts";

export type Update = Fields & { sessionUpdate: string };

const isPlanEntry = hasStrings("content", "status");

/** Turns an update into an event, and records what it changes. An echo of the current mode is no event. */
export function readUpdate(
  update: Update,
  size: number,
  { calls, settings }: { calls: ToolCalls; settings: Settings },
): SessionEvent | undefined {
  const kind = update.sessionUpdate as acp.SessionUpdate["sessionUpdate"];
  if (kind === "agent_message_chunk" || kind === "agent_thought_chunk") {
    const { type, text } = fieldsOf(update.content);
    if (type === "text" && isString(text))
      return { type: kind === "agent_message_chunk" ? "text" : "thought", text };
  }
  checkNesting(update);
  const previous = settings.mode;
  switch (kind) {
    case "tool_call":
    case "tool_call_update": {
      const sent = readCall(update);
      const call = kind === "tool_call" ? calls.announce(sent, size) : calls.update(sent, size);
      return { type: "tool", call, update: sent };
    }
    case "plan":
      if (isListOf(update.entries, isPlanEntry))
        return { type: "plan", entries: update.entries as acp.PlanEntry[] };
      break;
    case "usage_update": {
      const { used, size: window, cost } = update;
      const priced = typeof fieldsOf(cost).amount === "number" && isString(fieldsOf(cost).currency);
      if (isCount(used) && isCount(window)) {
        return { type: "usage", used, size: window, ...(priced && { cost: cost as acp.Cost }) };
      }
      break;
    }
    case "current_mode_update": {
      // The schema says currentModeId, the protocol's guide modeId.
      const mode = update.currentModeId ?? update.modeId;
      if (!isString(mode)) throw new Fault("changed its mode without naming the new one");
      settings.mode = mode;
      return mode === previous ? undefined : { type: "mode", mode, previous };
    }
    case "config_option_update":
      settings.readOptions(update.configOptions);
      if (settings.mode !== previous) return { type: "mode", mode: settings.mode!, previous };
      break;
  }
  return { type: "other", update };
}
