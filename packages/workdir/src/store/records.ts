import { createHash } from "node:crypto";
import { readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import type { Stamp } from "../checkpoint/stamp.ts";
import { WorkdirError } from "../errors.ts";
import { attempt, look } from "../paths.ts";
import type { Store } from "./git.ts";
import { writeWhole } from "./layout.ts";

/** A git tree, and what a tree cannot hold. */
export interface Checkpoint {
  tree: string;
  umask: number;
  /** The permissions of the files that do not have the usual ones. */
  modes: Map<string, number>;
  /** Every folder's permissions. A folder comes after its parent. */
  folders: Map<string, number>;
  /** What was there but is not covered, each with an identity that survives a move. */
  leftOut: Map<string, string>;
}

/** Describes the store's index. It is absent while the index is being changed. */
export interface Latest {
  id: string;
  time: number;
  /**
   * Of every file if they are few, so that finding changes needs no process. Otherwise of those changed within
   * the checkpoint's own second, in which git would not notice another change.
   */
  stamps: [path: string, stamp: Stamp][];
  stampsAll: boolean;
  /** A turn changed ignore rules, so the index may hold what is now ignored. */
  rulesChanged: boolean;
}

export function emptyCheckpoint(): Checkpoint {
  const tree = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
  return { tree, umask: process.umask(), modes: new Map(), folders: new Map(), leftOut: new Map() };
}

export function usualMode({ umask }: Checkpoint, executable: boolean): number {
  return (executable ? 0o777 : 0o666) & ~umask;
}

export function saveCheckpoint({ folder }: Store, checkpoint: Checkpoint, time: number): string {
  const { modes, folders, leftOut } = checkpoint;
  const json = JSON.stringify({
    ...checkpoint,
    modes: sorted(modes),
    folders: sorted(folders),
    leftOut: sorted(leftOut),
  });
  const id = createHash("sha256").update(json).digest("hex").slice(0, 32);
  const file = join(folder, "records", id);
  if (!look(file)) writeWhole(file, json);
  utimesSync(file, time / 1000, time / 1000);
  return id;
}

/** When the checkpoint was last taken. That is no part of its record, so that equal states share an id. */
export function timeOf({ folder }: Store, id: string): number {
  return statSync(join(folder, "records", id)).mtimeMs;
}

export function loadCheckpoint({ folder, root }: Store, id: string): Checkpoint {
  const saved = /^[\da-f]+$/.test(id) && readJson<Checkpoint>(join(folder, "records", id));
  if (!saved) {
    throw new WorkdirError(
      "UnknownCheckpoint",
      `${root} has no checkpoint ${id}. Was the folder moved, or ${folder} deleted?`,
    );
  }
  return {
    ...saved,
    modes: new Map(saved.modes),
    folders: new Map(saved.folders),
    leftOut: new Map(saved.leftOut),
  };
}

/** Removes the description while reading it, so that an interrupted checkpoint leaves none. */
export function takeLatest({ folder }: Store): Latest | undefined {
  const latest = readJson<Latest>(join(folder, "latest"));
  rmSync(join(folder, "latest"), { force: true });
  return latest;
}

export function saveLatest({ folder }: Store, latest: Latest): void {
  writeWhole(join(folder, "latest"), JSON.stringify(latest));
}

function readJson<T>(file: string): T | undefined {
  return attempt(() => JSON.parse(readFileSync(file, "utf8")) as T);
}

function sorted<T>(map: Map<string, T>): [string, T][] {
  return [...map.keys()].sort().map((path) => [path, map.get(path)!]);
}
