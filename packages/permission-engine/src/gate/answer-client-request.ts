import { randomUUID } from "node:crypto";
import type { Decision } from "../calls/call.ts";
import type { ClientRequest } from "./client-requests.ts";
import { answerRequest, type Session, withdrawn } from "./session.ts";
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
  const askedItself = owner && (owner.asks.size > 0 || owner.outcome?.decision.allowed === false);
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
  // An announced call that does its work through this request shares the request's decision.
  if (owner && !owner.outcome) owner.outcome = { ...outcome, call: { ...owner.call, paths: call.paths } };
  return outcome.decision;
}
