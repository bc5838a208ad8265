/** Money is a whole number of nanodollars wherever it is added up, so that sums are exact. */
export type Unit = "nanoUsd" | "tokens";

export type Period = "hour" | "day" | "month";

/** With neither field, the whole tenant. */
export interface Scope {
  readonly agent?: string | undefined;
  readonly provider?: string | undefined;
}

export interface Account {
  readonly tenant: string;
  readonly job: string;
  readonly agent: string;
  readonly provider: string;
}

/** An account with the root of its job. */
export interface Payer extends Account {
  readonly root: string;
}

export interface Amount {
  /** Null when the model has no known price. */
  readonly nanoUsd: number | null;
  readonly tokens: number;
}

export interface Charge {
  readonly model: string;
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly nanoUsd: number | null;
  readonly estimated: boolean;
}

export interface Claim {
  /** The worst case of the call as it was sent. */
  readonly most: Amount;
  /** The smallest grant that is of use. */
  readonly least: Amount;
  /** What to charge if this process dies before it settles. */
  readonly ifLost: Charge;
}

export interface Reservation {
  readonly granted: Amount;
  readonly payer: Payer;
  readonly ifLost: Charge;
  readonly id: number;
}

export interface CapState {
  readonly unit: Unit;
  readonly limit: number;
  readonly spent: number;
  readonly needed: number;
}

export type CapRefusal = CapState &
  (
    | { readonly refused: "budget" }
    | { readonly refused: "quota"; readonly name: string; readonly scope: Scope; readonly until: number }
  );

export interface KillSwitchRefusal {
  readonly refused: "kill-switch";
  readonly scope: Scope;
}

export type Refusal = CapRefusal | KillSwitchRefusal | { readonly refused: "unpriced" };
