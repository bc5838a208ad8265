import { randomUUID } from "node:crypto";
import type { Decision } from "../calls/call.ts";
import type { Outcome } from "../policy/types.ts";
import type { ClientRequest } from "./client-requests.ts";
import { answerRequest, type Session, withdrawn } from "./session.ts";
import type { Tracked } from "./tracked-calls.ts";
import type { OnOwnCall } from "./types.ts";

/** Lets a file or terminal request through under a grant, or decides it as a call of its own. */
export async function answerClientRequest(
  session: Session,
  request: ClientRequest,
  onOwnCall?: OnOwnCall,
): Promise<Decision> {
  const { turn, watch, policy } = session;
  const unfinished = session.calls.unfinished();
  for (const tracked of unfinished) {
    const { outcome } = tracked;
    const stands = outcome?.decision.allowed && tracked.turn === turn && tracked.asks.size === 0;
    if (stands && !turn.over && request.isGrantedBy(outcome.call)) return outcome.decision;
  }

  const owner = unfinished.findLast(
    (tracked) => (tracked.turn ?? turn) === turn && request.carriesOut(tracked.call),
  );
  const askedItself = owner && (owner.asks.size > 0 || (owner.turn && !owner.outcome?.decision.allowed));
  if (owner && (askedItself || session.options.announcesEarly)) watch.started(owner);
  if (turn.over) return withdrawn;

  const call = request.toCall(owner?.call.id ?? randomUUID());
  if (!owner) {
    session.announce(call);
    onOwnCall?.(call);
  }
  const outcome = await answerRequest(session, {
    call,
    decide: (withdrawal) => policy.decide(call, withdrawal),
  });
  if (owner && !owner.turn) shareDecision(owner, outcome, request);
  return outcome.decision;
}

/** An announced call that does its work through requests has their latest decision, for the paths that were allowed. */
function shareDecision(owner: Tracked, outcome: Outcome, request: ClientRequest): void {
  const { call } = owner;
  const allowed = call.paths.filter(
    (path) =>
      owner.outcome?.call.paths.includes(path) ||
      (outcome.decision.allowed && request.carriesOut({ ...call, paths: [path] })),
  );
  owner.outcome = { ...outcome, call: { ...call, paths: allowed } };
}
