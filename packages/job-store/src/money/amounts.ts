import type { Amount, Charge, Unit } from "./types.ts";

export const NANO_PER_USD = 1e9;

export function toNanoUsd(usd: number): number {
  const nanoUsd = Math.round(usd * NANO_PER_USD);
  if (!isCount(nanoUsd)) throw new RangeError(`An amount must be from 0 to 9,000,000 USD, not ${usd}.`);
  return nanoUsd;
}

export function toUsd(nanoUsd: number): number {
  return nanoUsd / NANO_PER_USD;
}

export function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}

export function isValidCharge({ model, inputTokens, outputTokens, nanoUsd }: Charge): boolean {
  return (
    typeof model === "string" &&
    isCount(inputTokens) &&
    isCount(outputTokens) &&
    (nanoUsd === null || isCount(nanoUsd))
  );
}

export function amountOf({ nanoUsd, inputTokens, outputTokens }: Charge): Amount {
  return { nanoUsd, tokens: inputTokens + outputTokens };
}

/** Far above any real call, and low enough that requests with absurd output limits leave the totals exact. */
const LARGEST_HOLD = 1e13;

/** What a grant adds to the running totals. */
export function holdOf({ nanoUsd, tokens }: Amount): Record<Unit, number> {
  const hold = (value: number) => Math.min(Math.ceil(value), LARGEST_HOLD);
  return { nanoUsd: hold(nanoUsd ?? 0), tokens: hold(tokens) };
}

/** Keeps a total that a provider's absurd usage has inflated readable, and still over every limit. */
export function saturate(total: number): number {
  return Math.min(total, Number.MAX_SAFE_INTEGER);
}
