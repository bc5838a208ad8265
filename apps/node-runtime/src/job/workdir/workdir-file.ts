import { readFileSync, realpathSync, statSync } from "node:fs";
import { resolve, sep } from "node:path";

const MAX_BYTES = 1 << 20;

/** The text of a regular file of up to 1 MiB, unless it is missing or a link leads it out of the workdir. */
export function readWorkdirFile(workdir: string, path: string): string | undefined {
  try {
    const real = realpathSync.native(resolve(workdir, path));
    const stats = statSync(real);
    if (!real.startsWith(workdir + sep) || !stats.isFile() || stats.size > MAX_BYTES) return undefined;
    return readFileSync(real, "utf8");
  } catch {
    return undefined;
  }
}
