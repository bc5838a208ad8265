import { randomUUID } from "node:crypto";
import {
  chmodSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { isBlob, listEdits, loadTurns, type Entry } from "../history/edits.ts";
import { attempt, childOf, look, onDisk, parentOf, toText } from "../paths.ts";
import { git, type Store } from "../store/git.ts";
import { withIndex } from "../store/layout.ts";
import type { Turn, Undone } from "../types.ts";
import { planUndo, type Plan } from "./plan-undo.ts";

export async function undo(store: Store, turns: Turn[]): Promise<Undone> {
  const history = await listEdits(store, loadTurns(store, turns));
  if (history.size === 0) return { restored: [], removed: [] };
  const originals = [...history.values()].map((edits) => edits[0]!.from).filter(isBlob);
  const blobs = originals.map(({ id }) => ({ path: id, id, gitMode: "100644" }));

  // All content is unpacked first, so a damaged store changes nothing. Then checking and changing leave no gap.
  return withIndex(store, blobs, async (options) => {
    await git(store, ["checkout-index", "--all"], options);
    const plan = planUndo(store, history);
    clearAway(store, plan);
    putBack(store, plan, options.workTree);
    const steps = [...plan];
    return {
      restored: steps.filter(([, { to }]) => isBlob(to)).map(([path]) => toText(path)),
      removed: steps.filter(([, { from, to }]) => isBlob(from) && !isBlob(to)).map(([path]) => toText(path)),
    };
  });
}

function clearAway({ root }: Store, plan: Plan): void {
  for (const [path, { from }] of plan)
    if (from?.type === "folder") chmodSync(onDisk(root, path), from.mode | 0o700);
  for (const [path, { from, to }] of [...plan].reverse()) {
    if (isBlob(from) && !isBlob(to)) unlinkSync(onDisk(root, path));
    // A new folder stays if it holds ignored files, or the user's.
    if (from?.type === "folder" && to?.type !== "folder") attempt(() => rmdirSync(onDisk(root, path)));
  }
}

function putBack({ root }: Store, plan: Plan, blobFolder: string): void {
  for (const [path, { to }] of plan) {
    if (!to) continue;
    mkdirSync(onDisk(root, isBlob(to) ? parentOf(path) : path), { recursive: true });
    if (isBlob(to)) replace(root, path, to, readFileSync(join(blobFolder, to.id)));
  }
  for (const [path, { to }] of [...plan].reverse())
    if (to?.type === "folder") chmodSync(onDisk(root, path), to.mode);
}

/** Renames a new file into place, which writes through neither a symbolic nor a hard link. */
function replace(root: string, path: string, { type, mode }: NonNullable<Entry>, content: Buffer): void {
  const temporary = onDisk(root, childOf(parentOf(path), `.undo-${randomUUID()}`));
  try {
    if (type === "link") symlinkSync(content, temporary);
    else {
      writeFileSync(temporary, content, { flag: "wx", mode: 0o600 });
      chmodSync(temporary, mode);
    }
    renameSync(temporary, onDisk(root, path));
  } finally {
    if (look(temporary)) unlinkSync(temporary);
  }
}
