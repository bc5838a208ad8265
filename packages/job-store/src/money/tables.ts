import type { Payer, Period, Unit } from "./types.ts";

/** An empty string stands for "any", because a key cannot hold a null. */
export interface ScopeColumns {
  agent: string;
  provider: string;
}

/**
 * A limit with its running totals. A quota has only a `name`, a budget only a `job`, and a pass, which an approval
 * gives one job to spend instead of a quota, has both.
 */
export interface Cap extends ScopeColumns {
  tenant: string;
  job: string;
  name: string;
  unit: Unit;
  limit: number;
  spent: number;
  reserved: number;
  /** Null except in a quota. */
  per: Period | null;
  /** The start of the period that a quota is counting, or that a pass is good for. */
  period: number;
}

export interface ChargeRow extends Payer {
  time: number;
  model: string;
  input_tokens: number;
  output_tokens: number;
  nano_usd: number | null;
  estimated: number;
}

/** The sums of the charges of the UTC day that starts at `time`, so that no report reads the charges themselves. */
export interface DailySpend extends Omit<ChargeRow, "root" | "job"> {
  nano_usd: number;
  calls: number;
  unpriced: number;
}

export interface MoneyTables {
  caps: Cap;
  /** The budget decisions that have been carried out. */
  grants: { tenant: string; job: string; decision: string };
  /** A row outlasts its switch, so that watchers notice one that was on for only a moment. */
  kill_switches: ScopeColumns & { tenant: string; active: number; since: number };
  reservations: Payer & {
    id: number;
    holder: string;
    time: number;
    nano_usd: number;
    tokens: number;
    /** JSON */
    if_lost: string;
  };
  charges: ChargeRow;
  daily_spend: DailySpend;
}
