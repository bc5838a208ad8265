import { git, type Store } from "../store/git.ts";
import { loadCheckpoint, usualMode, type Checkpoint } from "../store/records.ts";
import type { Turn } from "../types.ts";

/** What is at a path; undefined is nothing. `id` is a git blob's, and empty for a folder. */
export type Entry = { type: "file" | "link" | "folder"; id: string; mode: number } | undefined;

export interface Edit {
  from: Entry;
  to: Entry;
}

export type LoadedTurn = Record<keyof Turn, Checkpoint>;

export function loadTurns(store: Store, turns: Turn[]): LoadedTurn[] {
  return turns
    .filter(({ before, after }) => before !== after)
    .map(({ before, after }) => ({
      before: loadCheckpoint(store, before),
      after: loadCheckpoint(store, after),
    }));
}

/** Each path's edits, oldest first. There are several only where someone else changed it between turns. */
export async function listEdits(store: Store, turns: LoadedTurn[]): Promise<Map<string, Edit[]>> {
  const history = new Map<string, Edit[]>();
  for (const turn of turns) {
    for (const [path, { from, to }] of await compare(store, turn)) {
      const edits = history.get(path) ?? [];
      const start = edits.length > 0 && same(edits.at(-1)!.to, from) ? edits.pop()!.from : from;
      if (!same(start, to)) edits.push({ from: start, to });
      if (edits.length > 0) history.set(path, edits);
      else history.delete(path);
    }
  }
  return history;
}

export function same(a: Entry, b: Entry): boolean {
  return a?.type === b?.type && a?.id === b?.id && a?.mode === b?.mode;
}

export function isBlob(entry: Entry): entry is NonNullable<Entry> {
  return entry !== undefined && entry.type !== "folder";
}

async function compare(store: Store, { before, after }: LoadedTurn): Promise<Map<string, Edit>> {
  const edits = new Map<string, Edit>();
  const add = (path: string, [oldMode, newMode, oldId, newId]: (string | undefined)[]) => {
    edits.set(path, {
      from: toEntry(before, path, oldMode, oldId),
      to: toEntry(after, path, newMode, newId),
    });
  };
  for (const path of differingKeys(before.folders, after.folders)) add(path, []);

  const raw =
    before.tree === after.tree ? [] : await git(store, ["diff-tree", "-r", "-z", before.tree, after.tree]);
  for (let index = 0; index < raw.length; index += 2) add(raw[index + 1]!, raw[index]!.slice(1).split(" "));

  const chmodded = new Set(differingKeys(before.modes, after.modes).filter((path) => !edits.has(path)));
  for (const line of chmodded.size > 0 ? await git(store, ["ls-tree", "-r", "-z", after.tree]) : []) {
    const path = line.slice(line.indexOf("\t") + 1);
    const [gitMode, , id] = line.split(/\s/, 3);
    if (chmodded.has(path)) add(path, [gitMode, gitMode, id, id]);
  }
  return edits;
}

function toEntry(checkpoint: Checkpoint, path: string, gitMode = "", id = ""): Entry {
  if (gitMode === "120000") return { type: "link", id, mode: 0 };
  if (gitMode.startsWith("100")) {
    return {
      type: "file",
      id,
      mode: checkpoint.modes.get(path) ?? usualMode(checkpoint, gitMode === "100755"),
    };
  }
  const mode = checkpoint.folders.get(path);
  return mode === undefined ? undefined : { type: "folder", id: "", mode };
}

function differingKeys(a: Map<string, number>, b: Map<string, number>): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((key) => a.get(key) !== b.get(key));
}
