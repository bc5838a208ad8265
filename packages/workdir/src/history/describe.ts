import { toText } from "../paths.ts";
import { git, gitBytes, type Store } from "../store/git.ts";
import { withIndex, writeTree, type Blob } from "../store/layout.ts";
import type { Changes, FileChange, Turn } from "../types.ts";
import { isBlob, listEdits, loadTurns, type Edit, type Entry, type LoadedTurn } from "./edits.ts";

export async function summarize(store: Store, turns: Turn[]): Promise<Changes> {
  const loaded = loadTurns(store, turns);
  const editing = listEdits(store, loaded);
  const [history, lines] = await Promise.all([editing, countLines(store, loaded, editing)]);
  const files: FileChange[] = [];
  for (const path of [...history.keys()].sort()) {
    const edits = history.get(path)!;
    if (!edits.some(({ from, to }) => isBlob(from) || isBlob(to))) continue;
    // A file that became too large or unreadable has left the checkpoint, but is still there.
    const remains = isBlob(edits.at(-1)!.to) || loaded.at(-1)!.after.leftOut.has(path);
    const status = !remains ? "deleted" : isBlob(edits[0]!.from) ? "modified" : "added";
    files.push({ path: toText(path), status, insertions: 0, deletions: 0, ...lines.get(path) });
  }
  return { files, uncovered: listUncovered(loaded) };
}

export async function diff(store: Store, turns: Turn[], binary = false): Promise<Buffer> {
  const loaded = loadTurns(store, turns);
  const patches: Buffer[] = [];
  for (const trees of await netTrees(store, loaded, () => listEdits(store, loaded))) {
    patches.push(
      await gitBytes(store, ["diff-tree", "-r", binary ? "--binary" : "--patch", "--find-renames", ...trees]),
    );
  }
  return Buffer.concat(patches);
}

async function countLines(store: Store, turns: LoadedTurn[], history: Promise<Map<string, Edit[]>>) {
  const lines = new Map<string, { insertions: number; deletions: number }>();
  for (const trees of await netTrees(store, turns, () => history)) {
    for (const row of await git(store, ["diff-tree", "-r", "-z", "--numstat", ...trees])) {
      const [, added, deleted, path] = /^(\S+)\t(\S+)\t(.*)$/s.exec(row)!;
      const { insertions = 0, deletions = 0 } = lines.get(path!) ?? {};
      lines.set(path!, {
        insertions: insertions + (Number(added) || 0),
        deletions: deletions + (Number(deleted) || 0),
      });
    }
  }
  return lines;
}

/** Pairs of trees that differ by the turns' edits alone: one for each path's first edit, one for its second, and so on. */
async function netTrees(
  store: Store,
  turns: LoadedTurn[],
  history: () => Promise<Map<string, Edit[]>>,
): Promise<string[][]> {
  const pairs = turns
    .map(({ before, after }) => [before.tree, after.tree])
    .filter(([from, to]) => from !== to);
  if (pairs.length <= 1) return pairs;
  const layers: Record<keyof Edit, Blob[]>[] = [];
  for (const [path, edits] of await history()) {
    for (const [depth, { from, to }] of edits.entries()) {
      const layer = (layers[depth] ??= { from: [], to: [] });
      if (isBlob(from)) layer.from.push(toBlob(path, from));
      if (isBlob(to)) layer.to.push(toBlob(path, to));
    }
  }
  const build = (blobs: Blob[]) => withIndex(store, blobs, (options) => writeTree(store, options));
  const built: string[][] = [];
  for (const { from, to } of layers) built.push(await Promise.all([build(from), build(to)]));
  return built;
}

function toBlob(path: string, { type, id, mode }: NonNullable<Entry>): Blob {
  return { path, id, gitMode: type === "link" ? "120000" : mode & 0o100 ? "100755" : "100644" };
}

function listUncovered(turns: LoadedTurn[]): Changes["uncovered"] {
  const statuses = new Map<string, "added" | "deleted">();
  const note = (here: Map<string, string>, notHere: Map<string, string>, status: "added" | "deleted") => {
    for (const path of here.keys()) {
      if (notHere.has(path)) continue;
      if (status === "deleted" && statuses.get(path) === "added") statuses.delete(path);
      else statuses.set(path, status);
    }
  };
  for (const { before, after } of turns) {
    note(after.leftOut, before.leftOut, "added");
    note(before.leftOut, after.leftOut, "deleted");
  }
  return [...statuses.keys()].sort().map((path) => ({ path: toText(path), status: statuses.get(path)! }));
}
