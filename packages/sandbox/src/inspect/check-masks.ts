import { contains, entryAt, realPath, stepsBetween } from "../paths.ts";
import type { Finding } from "../types.ts";
import type { PlacedMask } from "../view/masks.ts";
import { setAside } from "./set-aside.ts";

export interface MaskedEntry {
  path: string;
  real: string;
  inode?: number;
}

export function noteMaskedEntries(masks: readonly PlacedMask[], workdir: string): MaskedEntry[] {
  return masks
    .filter(({ path }) => contains(workdir, path))
    .map(({ path, real }) => ({ path, real, inode: entryAt(real)?.ino }));
}

/** No mount can hold a link in place, and none survives its file being replaced on the host. */
export function checkMasks(workdir: string, entries: readonly MaskedEntry[]): Finding[] {
  return entries.flatMap(({ path, real, inode }): Finding[] => {
    if (!entryAt(path)) return [];
    if (real !== path && realPath(path) !== real) {
      const link = stepsBetween(workdir, path).find((step) => entryAt(step)?.isSymbolicLink());
      return [
        setAside(
          workdir,
          link ?? path,
          "masked-path",
          "was a link to agent settings, and was replaced during the job",
        ),
      ];
    }
    if (!contains(workdir, real) || entryAt(real)?.ino === inode) return [];
    const message = `${path} was replaced from outside during the job, which lifted its mask. The agent may have read or changed it.`;
    return [{ kind: "masked-path", subject: path, disarmed: false, message }];
  });
}
