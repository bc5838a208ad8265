export function formatCost(usd: number | null): string {
  if (usd === null) return "cost unknown";
  if (usd > 0 && usd < 0.0001) return "<$0.0001";
  return `$${usd.toFixed(usd === 0 || usd >= 10 ? 2 : 4)}`;
}

export function count(number: number, noun: string): string {
  return `${thousands(number)} ${noun}${number === 1 ? "" : "s"}`;
}

// Intl takes longer to load than a short job takes to print.
export function thousands(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function describeScope({ agent, provider }: { agent?: string; provider?: string }): string {
  return (
    [agent && `agent ${agent}`, provider && `provider ${provider}`].filter(Boolean).join(" on ") || "all jobs"
  );
}
