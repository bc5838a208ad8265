import type { Call, Decision } from "../calls/call.ts";
import type { Place } from "../calls/read-call.ts";
import { createPolicy, type Policy } from "../policy/create-policy.ts";
import type { Outcome } from "../policy/types.ts";
import { Withdrawal } from "../policy/withdrawal.ts";
import { type BreachWatch, createBreachWatch } from "./breach-watch.ts";
import { createTrackedCalls, type Tracked, type TrackedCalls } from "./tracked-calls.ts";
import { createTurn, type Turn } from "./turn.ts";
import type { Breach, GateOptions } from "./types.ts";

/** The state that the gate's methods share. */
export interface Session {
  options: GateOptions;
  place: Place;
  graceMs: number;
  policy: Policy;
  calls: TrackedCalls;
  watch: BreachWatch;
  turn: Turn;
  breached: boolean;
  /** Counts a step. */
  announce(call: Call): void;
  report(breach: Breach): void;
}

interface Request {
  call: Call;
  /** The agent's call that must not start before this request is answered. */
  tracked?: Tracked;
  signal?: AbortSignal;
  /** The request's answer has no room for a reason. */
  hidesReason?: boolean;
  decide(withdrawal: Withdrawal): Promise<Outcome>;
}

export const withdrawn: Decision = {
  allowed: false,
  by: "policy",
  reason: "The turn ended, or the call was withdrawn, before it was decided.",
};

export function createSession(options: GateOptions): Session {
  const place = { harness: options.agent.harness, workdir: options.workdir };
  const graceMs = options.graceMs ?? 1000;
  const policy = createPolicy(options);

  function announce(call: Call): void {
    session.turn.noteCall();
    if (call.origin !== "relay") options.onCall?.(call);
  }

  function report(breach: Breach): void {
    if (session.breached) return;
    session.breached = true;
    session.turn.end();
    session.watch.dismiss();
    options.onBreach(breach);
  }

  const session: Session = {
    options,
    place,
    graceMs,
    policy,
    calls: createTrackedCalls(options, place, announce),
    watch: createBreachWatch(options, policy, graceMs, report),
    turn: createTurn(),
    breached: false,
    announce,
    report,
  };
  session.turn.end();
  return session;
}

/** The way of every request: decide, have the decision stored, and only then let it take effect. */
export async function answerRequest(session: Session, request: Request): Promise<Outcome> {
  const { turn, options } = session;
  const { tracked } = request;
  const withdrawal = new Withdrawal();
  let settle: ((decided?: Outcome) => void) | undefined;
  const open = {
    abort: () => {
      // A hook or a person that ignores the signal must not hold up the answer.
      settle?.();
      withdrawal.abort();
    },
  };
  if (request.signal?.aborted) open.abort();
  request.signal?.addEventListener("abort", open.abort);
  tracked?.asks.add(open);
  turn.join(open);
  let outcome: Outcome = { call: request.call, decision: withdrawn };
  try {
    if (withdrawal.aborted) return outcome;
    const decided = await new Promise<Outcome | undefined>((resolve, reject) => {
      settle = resolve;
      decideAndStore(options, request, withdrawal).then(resolve, reject);
    });
    if (decided && !turn.over) {
      outcome = decided;
      turn.noteOutcome(outcome, !request.hidesReason);
    }
    return outcome;
  } finally {
    turn.leave(open);
    request.signal?.removeEventListener("abort", open.abort);
    if (tracked) {
      tracked.asks.delete(open);
      tracked.outcome = outcome;
      tracked.turn = turn;
    }
  }
}

async function decideAndStore(
  options: GateOptions,
  request: Request,
  withdrawal: Withdrawal,
): Promise<Outcome> {
  const result = await request.decide(withdrawal);
  withdrawal.throwIfAborted();
  if (result.call.origin !== "relay") await options.onDecision?.(result.call, result.decision);
  return result;
}
