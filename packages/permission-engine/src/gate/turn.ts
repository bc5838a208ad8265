import type { Outcome } from "../policy/types.ts";
import type { TurnEnd } from "./types.ts";

/** One prompt's open requests and refusals. */
export interface Turn {
  readonly over: boolean;
  /** Runs `work` until the turn ends or `request` is aborted; either makes the result undefined. */
  run<Result>(
    request: AbortController,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined>;
  noteCall(): void;
  noteOutcome(outcome: Outcome, reasonReachesModel: boolean): void;
  end(): TurnEnd;
}

const maxUnseenRefusals = 20;

export function createTurn(): Turn {
  const requests = new Set<AbortController>();
  let over = false;
  let lastCallRefused = false;
  let unseen: Outcome[] = [];

  return {
    get over() {
      return over;
    },

    async run(request, work) {
      const { signal } = request;
      if (over || signal.aborted) return undefined;
      requests.add(request);
      try {
        // A hook or a person that ignores the signal must not hold up the answer.
        return await new Promise((resolve, reject) => {
          signal.addEventListener("abort", () => resolve(undefined));
          work(signal).then(resolve, reject);
        });
      } finally {
        requests.delete(request);
      }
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
