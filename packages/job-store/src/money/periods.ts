import type { Period } from "./types.ts";

const DAY_MS = 86_400_000;
const lengths = { hour: DAY_MS / 24, day: DAY_MS };

/** The UTC hour, day or month around `time`. */
export function periodAround(per: Period, time: number): { start: number; end: number } {
  if (per === "month") {
    const date = new Date(time);
    const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
    return { start: Date.UTC(year, month), end: Date.UTC(year, month + 1) };
  }
  const start = time - (time % lengths[per]);
  return { start, end: start + lengths[per] };
}
