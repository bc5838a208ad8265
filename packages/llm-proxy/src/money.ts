/**
 * Dollars as whole nanodollars, rounded up. Rounding to picodollars first removes the error of floating point, so
 * 0.044149999999999995 and 0.04415000000000001 are both 44,150,000.
 */
export function toNanoUsd(usd: number): number {
  // From a thousand dollars up, a float is too coarse to tell picodollars apart.
  if (usd >= 1000) return Math.round(usd * 1e9);
  return Math.ceil(Math.round(usd * 1e12) / 1000);
}

/** For showing and for JSON. Add nanodollars, never these. */
export function toUsd(nanoUsd: number): number {
  return nanoUsd / 1e9;
}

/** For refusals. It rounds as `formatCost` of `@oz0/printable` does, which shows every other amount. */
export function formatUsd(nanoUsd: number): string {
  if (nanoUsd > 0 && nanoUsd < 100_000) return "<$0.0001";
  return `$${toUsd(nanoUsd).toFixed(nanoUsd === 0 || nanoUsd >= 10e9 ? 2 : 4)}`;
}
