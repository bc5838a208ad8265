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

/** "$12.50", "$0.0135", "$0.000075" or "unknown". A cost above zero never shows as zero. */
export function formatUsd(nanoUsd: number | null): string {
  if (nanoUsd === null) return "unknown";
  const decimals = nanoUsd >= 1e9 ? 2 : nanoUsd >= 1e6 ? 4 : nanoUsd >= 1e3 ? 6 : 9;
  const digits = toUsd(nanoUsd).toFixed(decimals);
  return `$${digits.replace(/(\.\d\d\d*?)0+$/, "$1")}`;
}
