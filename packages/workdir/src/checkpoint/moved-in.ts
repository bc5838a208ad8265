import { lstatSync } from "node:fs";
import { ancestorsOf, attempt, look, onDisk, parentOf } from "../paths.ts";
import { gitBytes, type Store } from "../store/git.ts";
import type { Latest } from "../store/records.ts";
import type { Stamp } from "./stamp.ts";

// File clocks lag a little, so a file made just after the checkpoint can seem older.
const lagMs = 50;

/**
 * Of files at new and at known paths, those that existed at the latest checkpoint and were not covered, such as one that
 * was moved out of an ignored folder. No checkpoint could bring one back, so an undo must not delete or replace it.
 */
export async function findMovedIn(
  store: Store,
  added: Map<string, Stamp>,
  changed: Map<string, Stamp>,
  { time, stamps }: Latest,
): Promise<string[]> {
  const lookAt = (path: string) => look(onDisk(store.root, path));
  const isOlder = (path: string) => (lookAt(path)?.birthtimeMs || time) < time - lagMs;
  // These two spare most edits in place the reading of the index: a move changes a folder, and an edit keeps the inode.
  const isTouched = (folder: string) => (lookAt(folder)?.ctimeMs ?? time) >= time - lagMs;
  const stamped = new Map(changed.size > 0 ? stamps : []);
  const replaced = [...changed]
    .filter(([path, { ino }]) => stamped.get(path)?.ino !== ino)
    .map(([path]) => path)
    .filter((path) => [parentOf(path), ...ancestorsOf(path)].some(isTouched));
  const older = [...added.keys(), ...replaced].filter(isOlder);
  if (older.length === 0) return [];

  const index = String(await gitBytes(store, ["ls-files", "--debug"]));
  const covered = new Set(
    [...index.matchAll(/\tino: (-?\d+)/g)].map(([, inode]) => asInIndex(BigInt(inode!))),
  );
  // An index that was rebuilt has no inodes, and then every known file would seem replaced.
  const suspects = covered.has(0n) ? older.filter((path) => added.has(path)) : older;
  return suspects.filter((path) => {
    const stats = attempt(() => lstatSync(onDisk(store.root, path), { bigint: true }));
    return stats && !covered.has(asInIndex(stats.ino));
  });
}

const asInIndex = (inode: bigint) => BigInt.asUintN(32, inode);
