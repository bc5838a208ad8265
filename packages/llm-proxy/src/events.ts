import type { Charge, Refusal } from "./ledger.ts";

/** What the proxy witnessed. Each is delivered, and awaited, before the agent sees the end of the response. */
export type ProxyEvent = ChargeEvent | RefusalEvent | FailureEvent;

/** A call that did not give the agent its answer. */
export type CallFailure = RefusalEvent | FailureEvent;

/** A charge that the ledger has recorded. */
export interface ChargeEvent extends Charge {
  readonly type: "charge";
  /** The answer stopped at an output limit that the proxy had lowered to fit a cap. */
  readonly cutShort: boolean;
  /** From sending the request to the end of its answer. */
  readonly durationMs: number;
}

/** The proxy refused a call. A kill switch is also reported when no call is in flight. */
export interface RefusalEvent {
  readonly type: "refusal";
  readonly refusal: Refusal | RequestRefusal;
  /** For people. It may quote the agent's request. */
  readonly message: string;
}

export interface RequestRefusal {
  readonly refused:
    | "model"
    | "provider-tool"
    | "unbounded"
    | "stored-state"
    | "route"
    | "malformed"
    | "too-large";
}

export interface FailureEvent {
  readonly type: "failure";
  /**
   * `rate-limit`: the provider's own 429. `status`: another error status. `unreachable`: no answer came. `answer`:
   * the answer was cut or carried an error. `internal`: the ledger or a listener failed.
   */
  readonly cause: "rate-limit" | "status" | "unreachable" | "answer" | "internal";
  /** For people. It names the provider and quotes its words, without its key. */
  readonly message: string;
  readonly status?: number | undefined;
  /** When the provider says to try again, in milliseconds since the epoch. */
  readonly retryAt?: number | undefined;
}
