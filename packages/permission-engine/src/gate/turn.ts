import type { Outcome } from "../policy/types.ts";
import type { TurnEnd } from "./types.ts";

export interface OpenRequest {
  abort(): void;
}

/** One prompt's open requests and refusals. */
export interface Turn {
  readonly over: boolean;
  /** The request is aborted when the turn ends, or at once if it has. */
  join(request: OpenRequest): void;
  leave(request: OpenRequest): void;
  noteCall(): void;
  noteOutcome(outcome: Outcome, reasonReachesModel: boolean): void;
  end(): TurnEnd;
}

const maxUnseenRefusals = 20;

export function createTurn(): Turn {
  const requests = new Set<OpenRequest>();
  let over = false;
  let lastCallRefused = false;
  let unseen: Outcome[] = [];

  return {
    get over() {
      return over;
    },

    join(request) {
      if (over) request.abort();
      else requests.add(request);
    },

    leave(request) {
      requests.delete(request);
    },

    noteCall() {
      lastCallRefused = false;
    },

    noteOutcome(outcome, reasonReachesModel) {
      lastCallRefused = !outcome.decision.allowed;
      if (lastCallRefused && !reasonReachesModel) unseen = [...unseen, outcome].slice(-maxUnseenRefusals);
    },

    end() {
      over = true;
      for (const request of requests) request.abort();
      return { lastCallRefused, unseenRefusals: lastCallRefused ? unseen : [] };
    },
  };
}
