import type { Call } from "../calls/call.ts";
import { isSameCall } from "../calls/compare-calls.ts";
import { isObject } from "../calls/fields.ts";
import { type CallView, findRule, type Place, readCall } from "../calls/read-call.ts";
import type { Outcome } from "../policy/types.ts";
import type { OpenRequest } from "./turn.ts";
import type { GateOptions, PermissionRequest, ToolCallState, ToolCallUpdate } from "./types.ts";

/** What the gate remembers of one of the agent's calls. */
export interface Tracked {
  call: Call;
  view: CallView;
  /** The latest decision, with the call as it then was. */
  outcome?: Outcome;
  /** The decision came through the agent's pre-tool hook, which sees less than an ask does. */
  viaHook?: boolean;
  /** The turn in which it was decided. Absent while only its file or terminal requests were. */
  turn?: object;
  /** One for each request that still waits for its answer. */
  asks: Set<OpenRequest>;
  reportedInProgress?: boolean;
  /** It started under a decision that covers it, so nothing it shows later is a breach. */
  running?: boolean;
  /** It was unfinished at a cancel, and may be reported as failed even in the next turn. */
  cancelled?: boolean;
  finished?: boolean;
  /** Requests that wait for the call's input. */
  waiters: Set<() => void>;
}

export interface TrackedCalls {
  /** Records an update, or a permission request. */
  observe(state: ToolCallState, message: { update: ToolCallUpdate } | { ask: PermissionRequest }): Tracked;
  /** Records a call that arrived by another way than ACP. */
  adopt(call: Call): Tracked;
  finish(tracked: Tracked): void;
  /** Oldest first. */
  unfinished(): Tracked[];
}

// Some agents never end a refused or cancelled call, so even unfinished ones must be let go.
const maxUnfinished = 10_000;
const maxFinished = 1000;
const noLocations: unknown[] = [];

export function createTrackedCalls(
  options: GateOptions,
  place: Place,
  onNew: (call: Call) => void,
): TrackedCalls {
  const open = new Map<string, Tracked>();
  const finished = new Map<string, Tracked>();

  function add(call: Call, view: CallView): Tracked {
    const tracked: Tracked = { call, view, asks: new Set(), waiters: new Set() };
    finished.delete(call.id);
    remember(open, tracked, maxUnfinished);
    onNew(call);
    return tracked;
  }

  return {
    observe(state, message) {
      const id = state.toolCallId;
      const update = "update" in message ? message.update : undefined;
      const announces = update?.sessionUpdate === "tool_call";
      // Ids come from the model and may repeat: after a call's end, only plain updates belong to it.
      const ended = update && !announces ? finished.get(id) : undefined;
      const known = open.get(id) ?? ended;
      if (known?.finished) return known;

      const before: CallView = known?.view ?? {};
      const view = {
        // Listed, because spreading objects of many shapes is several times slower.
        toolCallId: id,
        title: state.title,
        name: state.name,
        kind: state.kind,
        status: state.status,
        content: state.content,
        rawOutput: state.rawOutput,
        _meta: state._meta,
        // An ask often repeats only a part of the input and of the paths.
        rawInput: announces ? state.rawInput : mergeInput(before.rawInput, state.rawInput),
        locations: update
          ? state.locations
          : noLocations.concat(before.locations ?? [], state.locations ?? []),
        first: announces ? { ...state } : (before.first ?? { ...state }),
        ask: "ask" in message ? message.ask : announces && known?.asks.size === 0 ? undefined : before.ask,
      };
      const call = readCall(id, view, findRule(view, options.calls?.tools), place);
      const isAnother =
        announces && known?.outcome && !known.viaHook && !isSameCall(known.outcome.call, call);
      const tracked = known && !isAnother ? Object.assign(known, { call, view }) : add(call, view);
      if (announces) tracked.running = tracked.reportedInProgress = tracked.cancelled = false;
      if (update?.status === "in_progress") tracked.reportedInProgress = true;
      for (const wake of tracked.waiters) wake();
      return tracked;
    },

    adopt(call) {
      const known = open.get(call.id);
      return known && !known.outcome ? known : add(call, {});
    },

    finish(tracked) {
      if (tracked.finished) return;
      for (const ask of tracked.asks) ask.abort();
      tracked.finished = true;
      tracked.view = {};
      tracked.call = withoutPayload(tracked.call);
      if (tracked.outcome) tracked.outcome = { ...tracked.outcome, call: tracked.call };
      open.delete(tracked.call.id);
      remember(finished, tracked, maxFinished);
    },

    unfinished: () => [...open.values()],
  };
}

function remember(map: Map<string, Tracked>, tracked: Tracked, limit: number): void {
  map.delete(tracked.call.id);
  map.set(tracked.call.id, tracked);
  if (map.size <= limit) return;
  const [oldest = ""] = map.keys();
  map.delete(oldest);
}

function mergeInput(before: unknown, now: unknown): unknown {
  return before !== now && isObject(before) && isObject(now) ? { ...before, ...now } : (now ?? before);
}

function withoutPayload(call: Call): Call {
  return { ...call, input: {}, diffs: [] };
}
