import { styleText } from "node:util";
import type { Scope } from "@oz0/job-store";

export type Paint = (format: Parameters<typeof styleText>[0], text: string) => string;

export function painterFor(stream: NodeJS.WriteStream): Paint {
  const coloured = stream.isTTY && stream.hasColors();
  return (format, text) => (coloured ? styleText(format, text, { validateStream: false }) : text);
}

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

export function describeScope({ agent, provider }: Scope): string {
  return (
    [agent && `agent ${agent}`, provider && `provider ${provider}`].filter(Boolean).join(" on ") || "all jobs"
  );
}
