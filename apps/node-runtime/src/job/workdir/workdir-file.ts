import { readFileSync, realpathSync, statSync } from "node:fs";
import { resolve, sep } from "node:path";

const MAX_BYTES = 1 << 20;

/** A regular file, unless it is missing or a link leads it out of the workdir. One of over 1 MiB comes without its text. */
export function readWorkdirFile(workdir: string, path: string): { text?: string } | undefined {
  try {
    const real = realpathSync.native(resolve(workdir, path));
    const stats = statSync(real);
    if (!real.startsWith(workdir + sep) || !stats.isFile()) return undefined;
    return stats.size > MAX_BYTES ? {} : { text: readFileSync(real, "utf8") };
  } catch {
    return undefined;
  }
}
