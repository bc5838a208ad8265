import { lstatSync } from "node:fs";
import { attempt, look, onDisk } from "../paths.ts";
import { gitBytes, type Store } from "../store/git.ts";

// File clocks lag a little, so a file made just after the checkpoint can seem older.
const lagMs = 50;

/**
 * Of files at new paths, those that already existed at `time` and were not covered, such as one that was moved out of an
 * ignored folder. No checkpoint could bring one back, so an undo must not delete it.
 */
export async function findMovedIn(store: Store, paths: string[], time: number): Promise<string[]> {
  const older = paths.filter((path) => {
    const born = look(onDisk(store.root, path))?.birthtimeMs;
    return born && born < time - lagMs;
  });
  if (older.length === 0) return [];
  const index = String(await gitBytes(store, ["ls-files", "--debug"]));
  const covered = new Set(
    [...index.matchAll(/\tino: (-?\d+)/g)].map(([, inode]) => asInIndex(BigInt(inode!))),
  );
  return older.filter((path) => {
    const stats = attempt(() => lstatSync(onDisk(store.root, path), { bigint: true }));
    return stats && !covered.has(asInIndex(stats.ino));
  });
}

const asInIndex = (inode: bigint) => BigInt.asUintN(32, inode);
