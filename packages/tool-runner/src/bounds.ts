export interface Bounds {
  /** Default: 60 s. */
  timeoutMs?: number;
  /** Default: 8 MiB. */
  maxOutputBytes?: number;
}

const longestTimerMs = 2 ** 31 - 1;

export function resolveBounds({
  timeoutMs = 60_000,
  maxOutputBytes = 8 * 2 ** 20,
}: Bounds): Required<Bounds> {
  // Node fires a longer timer at once.
  return { timeoutMs: Math.min(timeoutMs, longestTimerMs), maxOutputBytes };
}
