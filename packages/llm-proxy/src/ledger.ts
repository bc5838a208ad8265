/**
 * Where the proxy reserves room under caps and records what calls cost.
 *
 * Money is a whole number of nanodollars (1e-9 USD), so sums are exact up to nine million dollars. $0.075 per
 * million tokens is 75 nanodollars a token. The one rounding is of each call's exact cost, up to a whole nanodollar.
 */
export interface Ledger<Held extends Reservation = Reservation> {
  /**
   * Atomically holds room for one call under every cap that covers the account, durably before it resolves.
   * In order:
   *
   * 1. A kill switch covers the account: refuse.
   * 2. A cap in money covers it and the amounts have no price: refuse as `unpriced`.
   * 3. For some cap, `limit - spent` is less than `least`: refuse, naming that cap.
   * 4. Otherwise the grant is, in each unit, the smallest of `most` and every cap's `limit - spent`. If that also
   *    fits beside the other open reservations (`limit - spent - reserved`), hold it. If not, wait until one is
   *    settled, by any process, and start again. Others' reservations never shrink a grant or cause a refusal.
   *
   * Rejects, holding nothing, when `signal` aborts while it waits.
   */
  reserve(account: Account, claim: Claim, signal: AbortSignal): Promise<Held | Refusal>;

  /**
   * Atomically frees a reservation and records the charges, durably before it resolves. Called once for each
   * reservation. There is no charge when the provider billed nothing, and several when one call used several
   * models. Charges are facts: they are recorded in full even if they exceed the grant.
   */
  settle(reservation: Held, charges: readonly Charge[]): Promise<void>;

  /**
   * Calls `listener` within a second of a kill switch that covers the account being turned on, by any process (or
   * of this call, if one is on already). It may be called more than once. Returns a function that stops watching.
   * Watching must not keep the process alive.
   */
  watchKillSwitch(account: Account, listener: (refusal: KillSwitchRefusal) => void): () => void;
}

/** Who pays. The proxy only passes it on; the ledger knows which caps cover it. */
export interface Account {
  readonly tenant: string;
  readonly job: string;
  readonly agent: string;
  readonly provider: string;
}

export interface Amount {
  /** Null when the model has no known price. */
  readonly nanoUsd: number | null;
  /** Input plus output tokens. */
  readonly tokens: number;
}

/** What one call asks for. In each unit, `ifLost <= least <= most`. */
export interface Claim {
  /** The worst case of the call as the agent sent it. */
  readonly most: Amount;
  /** The worst case with the lowest output limit that is still of use. */
  readonly least: Amount;
  /** What to charge if this process dies before it settles. */
  readonly ifLost: Charge;
}

/** A ledger may add fields of its own, such as an id: `settle` gets the same object back. */
export interface Reservation {
  /** Between the claim's `least` and `most` in each unit. The proxy lowers the call's output limit to fit it. */
  readonly granted: Amount;
}

export interface Charge {
  readonly model: string;
  /** Cached tokens included. */
  readonly inputTokens: number;
  /** Reasoning tokens included. */
  readonly outputTokens: number;
  /** Null, never 0, when the model has no known price. */
  readonly nanoUsd: number | null;
  /** The provider did not report all of the usage. */
  readonly estimated: boolean;
}

export type Refusal = BudgetRefusal | QuotaRefusal | KillSwitchRefusal | UnpricedRefusal;

/** The cap on one job and its colleagues. */
export interface BudgetRefusal extends CapState {
  readonly refused: "budget";
}

/** A cap on a tenant, agent or provider over a period. */
export interface QuotaRefusal extends CapState {
  readonly refused: "quota";
  readonly name: string;
  readonly scope: Scope;
  /** When the next period starts, in milliseconds since the epoch. */
  readonly until: number;
}

export interface KillSwitchRefusal {
  readonly refused: "kill-switch";
  readonly scope: Scope;
}

/** A cap in money cannot hold for a model that has no known price. */
export interface UnpricedRefusal {
  readonly refused: "unpriced";
}

/** What a quota or kill switch is narrowed to. With neither field it covers the whole tenant. */
export interface Scope {
  readonly agent?: string | undefined;
  readonly provider?: string | undefined;
}

export interface CapState {
  /** The unit of the three numbers below. */
  readonly unit: "nanoUsd" | "tokens";
  readonly limit: number;
  readonly spent: number;
  /** The claim's `least`, which did not fit in `limit - spent`. */
  readonly needed: number;
}
