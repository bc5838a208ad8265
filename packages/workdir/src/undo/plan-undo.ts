import { createHash } from "node:crypto";
import { constants, readFileSync, readlinkSync } from "node:fs";
import { canStore, listFolder } from "../checkpoint/explore.ts";
import { WorkdirError } from "../errors.ts";
import { isBlob, same, type Edit, type Entry } from "../history/edits.ts";
import { ancestorsOf, look, mayAccess, onDisk, parentOf, toText } from "../paths.ts";
import type { Store } from "../store/git.ts";

/** For each path to change, what is there now and what is to be there. A folder comes before its contents. */
export type Plan = Map<string, Edit>;

/** Throws `UndoConflict` unless every step can be taken without losing anyone else's work. */
export function planUndo(store: Store, history: Map<string, Edit[]>): Plan {
  const read = entryReader(store);
  const plan: Plan = new Map();
  const conflicts = new Set<string>();

  for (const path of [...history.keys()].sort()) {
    const edits = history.get(path)!;
    const [current, original] = [read(path), edits[0]!.from];
    if (same(current, original)) continue;
    const rewound = edits.reduceRight((entry, { from, to }) => (same(entry, to) ? from : entry), current);
    if (same(rewound, original)) plan.set(path, { from: current, to: original });
    // A folder that was only created, removed or given other permissions holds nothing up.
    else if (edits.some(({ from, to }) => isBlob(from) || isBlob(to))) conflicts.add(path);
  }

  for (const [path, { from, to }] of plan) {
    const obstacle =
      to &&
      ancestorsOf(path).find((folder) => isBlob(plan.has(folder) ? plan.get(folder)!.to : read(folder)));
    if (obstacle) conflicts.add(obstacle);
    if (from?.type === "folder" && isBlob(to))
      for (const kept of keptInside(store, plan, path)) conflicts.add(kept);
    const parent = parentOf(path);
    if (!plan.has(parent) && read(parent)?.type === "folder" && !isWritable(store, parent))
      conflicts.add(parent || ".");
  }
  if (conflicts.size > 0) throw conflictError([...conflicts].sort().map(toText));
  return plan;
}

/** Reads what is at a path now. Nothing is behind a link. */
function entryReader(store: Store): (path: string) => Entry {
  const known = new Map<string, Entry>([["", { type: "folder", id: "", mode: 0 }]]);
  return function read(path): Entry {
    if (!known.has(path))
      known.set(path, read(parentOf(path))?.type === "folder" ? readEntry(store, path) : undefined);
    return known.get(path);
  };
}

function readEntry(store: Store, path: string): Entry {
  const file = onDisk(store.root, path);
  const stats = look(file);
  if (!stats) return undefined;
  const mode = stats.mode & 0o7777;
  if (stats.isDirectory()) return { type: "folder", id: "", mode };
  if (stats.isSymbolicLink()) return { type: "link", id: blobId(readlinkSync(file, "buffer")), mode: 0 };
  return { type: "file", id: canStore(store, path, stats) ? blobId(readFileSync(file)) : "unknown", mode };
}

function blobId(content: Buffer): string {
  return createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
}

/** What would be left in a folder that has to make way for a file. */
function keptInside(store: Store, plan: Plan, folder: string): string[] {
  return listFolder(store, folder).flatMap((path) => {
    const step = plan.get(path);
    if (!step || step.to) return [path];
    return step.from?.type === "folder" ? keptInside(store, plan, path) : [];
  });
}

function isWritable({ root }: Store, folder: string): boolean {
  return mayAccess(onDisk(root, folder), constants.W_OK | constants.X_OK);
}

function conflictError(paths: string[]): WorkdirError {
  const shown = paths
    .slice(0, 20)
    .map((path) => JSON.stringify(path))
    .join(", ");
  const more = paths.length > 20 ? ` and ${paths.length - 20} more` : "";
  return new WorkdirError(
    "UndoConflict",
    `Nothing was undone, because these were changed by someone else or are in the way: ${shown}${more}. Revert those changes, or undo by hand from the diff.`,
    paths,
  );
}
