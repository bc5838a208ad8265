import type { Stats } from "node:fs";

/** The little of a file's status that shows a change. Whole `Stats` are too large to keep for every file. */
export type Stamp = Pick<Stats, "ctimeMs" | "size" | "mode" | "ino">;

export function toStamp({ ctimeMs, size, mode, ino }: Stamp): Stamp {
  return { ctimeMs, size, mode, ino };
}

/** Whether a file is surely as it was when stamped at `time`. */
export function matches(stamp: Stamp, stats: Stats | undefined, time: number): boolean {
  // Some file systems keep only whole seconds.
  if (stamp.ctimeMs % 1000 === 0 && isRecent(stamp, time)) return false;
  return (
    stamp.ctimeMs === stats?.ctimeMs &&
    stamp.size === stats.size &&
    stamp.mode === stats.mode &&
    stamp.ino === stats.ino
  );
}

/** Whether a later change could share this one's second, which is all that git compares. File clocks lag a little. */
export function isRecent({ ctimeMs }: Stamp, time: number): boolean {
  return ctimeMs >= Math.floor((time - 50) / 1000) * 1000;
}
