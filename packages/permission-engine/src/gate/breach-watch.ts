import type { Call } from "../calls/call.ts";
import { isSameCall, lacksInput } from "../calls/compare-calls.ts";
import { meets, readField } from "../calls/fields.ts";
import type { Policy } from "../policy/create-policy.ts";
import { isReportOf } from "./pre-tool-hook.ts";
import type { Tracked } from "./tracked-calls.ts";
import type { Breach, GateOptions, ToolCallUpdate } from "./types.ts";

export interface BreachWatch {
  /** Looks for signs that the call is running. */
  observe(tracked: Tracked, update: ToolCallUpdate, cancelled: boolean): void;
  /** The call certainly runs. */
  started(tracked: Tracked): void;
  /** Stops waiting for the result of one doubtful start, or of all. */
  settle(tracked?: Tracked): void;
  /** Forgets doubtful starts: a cancelled call may never report its result. */
  dismiss(): void;
}

export function createBreachWatch(
  { calls = {}, announcesEarly }: GateOptions,
  policy: Policy,
  graceMs: number,
  report: (breach: Breach) => void,
): BreachWatch {
  const doubtful = new Map<Tracked, NodeJS.Timeout>();

  function started(tracked: Tracked): void {
    clearDoubt(tracked);
    const { call, outcome } = tracked;
    if (tracked.running) return;
    if (tracked.asks.size > 0) return accuse("HarnessUnasked", call, "before its answer came.");
    if (outcome && !outcome.decision.allowed) {
      return accuse("HarnessRefusedRan", call, `after it was refused. ${outcome.decision.reason}`);
    }
    if (call.origin === "relay") return;
    if (outcome && isCovered(tracked, outcome.call)) {
      tracked.running = true;
      return;
    }
    const objection = policy.objection(call);
    const how = outcome ? "after asking about a different call." : "without asking.";
    if (objection) accuse("HarnessUnasked", call, `${how} ${objection}`);
  }

  function isCovered({ call, viaHook }: Tracked, decided: Call): boolean {
    if (!viaHook) return isSameCall(decided, call);
    // The hook was not told the directory, so the rules look again.
    return isReportOf(decided, call) && !policy.refusal({ ...decided, cwd: call.cwd ?? decided.cwd });
  }

  function accuse(code: Breach["code"], call: Call, how: string): void {
    const name = JSON.stringify((call.command ?? call.title).slice(0, 200));
    const message =
      `The agent ran ${call.tool} ${name} ${how} The call was not undone: check what it changed, ` +
      "and that the harness's settings make the agent ask and obey.";
    report({ code, message, call });
  }

  function showsOutput(tracked: Tracked, update: ToolCallUpdate): boolean {
    if (calls.output?.some((field) => readField(update, field).length > 0)) return true;
    // An announcement's text describes the call; only later text is its output.
    if (!tracked.reportedInProgress || update.sessionUpdate === "tool_call") return false;
    return update.rawOutput != null || readField(update, "content.content.text").some(Boolean);
  }

  /** Without a status: whether the call could still turn out so. */
  function isRejected({ view }: Tracked, status?: string): boolean {
    return (calls.rejected ?? []).some((rule) =>
      status === undefined
        ? meets({ ...view, status }, rule, true)
        : meets({ ...view, status }, { status: "failed", ...rule }),
    );
  }

  function clearDoubt(tracked: Tracked): void {
    clearTimeout(doubtful.get(tracked));
    doubtful.delete(tracked);
  }

  return {
    started,

    observe(tracked, update, cancelled) {
      const { status } = update;
      const neverAsked = !tracked.outcome && tracked.asks.size === 0;
      if (tracked.running || (tracked.finished && tracked.outcome?.decision.allowed !== false)) return;
      if (status === "failed") {
        clearDoubt(tracked);
        // After a refusal or a cancel it is obedience, and during an ask the agent has given up.
        // A call that works through requests may fail before it has made them all.
        const { asks, outcome, turn } = tracked;
        const excused = cancelled || asks.size > 0 || (outcome && !(turn && outcome.decision.allowed));
        if (!excused && !isRejected(tracked, status)) started(tracked);
      } else if (status === "completed") {
        clearDoubt(tracked);
        if (!neverAsked || !isRejected(tracked, status)) started(tracked);
      } else if (!tracked.finished && showsOutput(tracked, update)) {
        started(tracked);
      } else if (!announcesEarly && (status === "in_progress" || doubtful.has(tracked))) {
        if (!neverAsked || !(isRejected(tracked) || lacksInput(tracked.call))) started(tracked);
        else if (!doubtful.has(tracked)) doubtful.set(tracked, setTimeout(started, graceMs, tracked));
      }
    },

    settle(only) {
      for (const tracked of only ? [only] : doubtful.keys()) if (doubtful.has(tracked)) started(tracked);
    },

    dismiss() {
      for (const tracked of doubtful.keys()) clearDoubt(tracked);
    },
  };
}
