import type { Call } from "../calls/call.ts";
import type { Withdrawal } from "../policy/withdrawal.ts";
import { answerClientRequest } from "./answer-client-request.ts";
import { answerPermission } from "./answer-permission.ts";
import { describeFileRequest, describeTerminalRequest } from "./client-requests.ts";
import { readHookCall } from "./pre-tool-hook.ts";
import { readMode } from "./read-mode.ts";
import { answerRequest, createSession } from "./session.ts";
import { createTurn } from "./turn.ts";
import type { Gate, GateOptions } from "./types.ts";

/** Throws if a hook has a command pattern that can never match. */
export function createGate(options: GateOptions): Gate {
  const session = createSession(options);
  const { policy, calls, watch, place } = session;
  let prompted = false;
  let cancelled = false;

  const toolRuns = () =>
    calls.unfinished().some(({ turn, outcome }) => turn === session.turn && outcome?.decision.allowed);

  return {
    beginTurn() {
      session.turn.end();
      if (!session.breached) session.turn = createTurn();
      prompted = true;
      cancelled = false;
    },

    toolCall(state, update) {
      const tracked = calls.observe(state, { update });
      const { call } = tracked;
      watch.observe(tracked, update, cancelled || tracked.cancelled === true);
      if (update.status === "completed" || update.status === "failed") calls.finish(tracked);
      return call;
    },

    update(update) {
      if (!prompted || options.mode === undefined) return;
      const mode = readMode(update, options.calls?.mode_text, toolRuns);
      if (mode === undefined || mode === options.mode) return;
      const message =
        `The agent changed its pinned mode ${JSON.stringify(options.mode)} to ${JSON.stringify(mode)}, ` +
        "in which it may not ask. Switch off the tool that changes modes in the harness's settings.";
      session.report({ code: "HarnessUnasked", message });
    },

    permission: (state, request) => answerPermission(session, state, request),

    readFile: ({ path }, onOwnCall) =>
      answerClientRequest(session, describeFileRequest(path, undefined, place, policy.paths), onOwnCall),

    writeFile: ({ path, content }, onOwnCall) =>
      answerClientRequest(session, describeFileRequest(path, content, place, policy.paths), onOwnCall),

    terminal: (request, onOwnCall) =>
      answerClientRequest(session, describeTerminalRequest(request, place, policy.paths), onOwnCall),

    async preToolHook(input, signal) {
      const call = readHookCall(input, options.calls, place);
      if (!call) {
        return {
          allowed: false,
          by: "policy",
          reason: "The harness's acp.calls.pre_tool_hook cannot read this call.",
        };
      }
      const tracked = calls.adopt(call);
      tracked.viaHook = true;
      const decide = (withdrawal: Withdrawal) => policy.decide(call, withdrawal);
      return (await answerRequest(session, { call, tracked, signal, decide })).decision;
    },

    async tenantTool({ id, tool, input, readOnly, mayHaveRun }, signal) {
      const kind = "other";
      const call: Call = { id, tool, kind, title: tool, input, paths: [], diffs: [], origin: "tenant" };
      if (mayHaveRun) call.mayHaveRun = true;
      session.announce(call);
      const outcome = await answerRequest(session, {
        call,
        signal,
        async decide(withdrawal) {
          const decided = await policy.decide(call, withdrawal);
          if (!options.shadow || readOnly || !decided.decision.allowed) return decided;
          return { ...decided, decision: { ...decided.decision, shadowed: true } };
        },
      });
      return { ...outcome, stubbed: outcome.decision.shadowed === true };
    },

    cancel() {
      cancelled = true;
      for (const tracked of calls.unfinished()) tracked.cancelled = true;
      watch.dismiss();
      session.turn.end();
    },

    endTurn() {
      watch.settle();
      const end = session.turn.end();
      return cancelled || session.breached ? { lastCallRefused: false, unseenRefusals: [] } : end;
    },
  };
}
