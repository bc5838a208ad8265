import { attempt, look, nameOf, onDisk, parentOf } from "../paths.ts";
import { git, type Store } from "../store/git.ts";
import { emptyCheckpoint, type Checkpoint, type Latest } from "../store/records.ts";
import {
  canStore,
  explore,
  identify,
  leftOutFinder,
  listFolder,
  refusePipes,
  type Found,
} from "./explore.ts";
import { findMovedIn } from "./moved-in.ts";
import { isRecent, matches, toStamp, type Stamp } from "./stamp.ts";

/** How the folder differs from the store's index. A path may be both dropped and found, to be read afresh. */
export interface Scan extends Found {
  dropped: string[];
}

/** Looks at every file, under the current ignore rules. */
export async function scanAll(store: Store, previous: Checkpoint): Promise<Scan> {
  const found = await explore(store, listFolder(store, ""));
  const indexed = previous.tree === emptyCheckpoint().tree ? [] : await git(store, ["ls-files", "-z"]);
  return { ...found, dropped: indexed.filter((path) => !found.files.has(path)) };
}

/** Finds what changed since the index was written, and looks only at that. */
export async function scanChanges(
  store: Store,
  previous: Checkpoint,
  latest: Latest,
  before?: Checkpoint,
): Promise<Scan> {
  const listing = latest.stampsAll ? undefined : listChanges(store);
  listing?.catch(() => {});
  const folders = checkFolders(store, previous, latest.time);
  const lookAt = (path: string) =>
    parentOf(path) === "" || folders.has(parentOf(path)) ? look(onDisk(store.root, path)) : undefined;
  const restamped = latest.stamps.filter(([path, was]) => !matches(was, lookAt(path), latest.time));
  const dropped = restamped.filter(([, was]) => isRecent(was, latest.time)).map(([path]) => path);
  const [touched, unknown]: [string[], string[]] = (await listing) ?? [
    [],
    listUnknown(store, folders, latest),
  ];

  // Git passes over the files in a folder that it cannot enter.
  const shut = [...folders].filter(([, mode]) => (mode & 0o100) === 0).map(([path]) => `${path}/`);
  for (const path of shut.length > 0 ? await git(store, ["ls-files", "-z"]) : []) {
    if (shut.some((folder) => path.startsWith(folder))) touched.push(path);
  }

  const wasLeftOut = leftOutFinder(before);
  const changed = new Map<string, Stamp>();
  const fresh = new Set(unknown.map((path) => path.replace(/\/$/, "")));
  for (const path of new Set([...touched, ...restamped.map(([path]) => path)])) {
    const stats = lookAt(path);
    if (stats && !stats.isDirectory() && canStore(store, path, stats) && !wasLeftOut(stats))
      changed.set(path, toStamp(stats));
    else {
      dropped.push(path);
      fresh.add(path);
    }
  }
  const found = await explore(store, [...fresh].filter(lookAt), before);
  for (const path of before ? await findMovedIn(store, found.files, changed, latest) : []) {
    const stats = look(onDisk(store.root, path));
    if (changed.delete(path)) dropped.push(path);
    found.files.delete(path);
    if (stats) found.leftOut.set(path, identify(stats));
  }
  return {
    dropped,
    files: new Map([...changed, ...found.files]),
    folders: new Map([...folders, ...found.folders].filter(([path]) => !found.leftOut.has(path))),
    leftOut: found.leftOut,
  };
}

export function touchesRules({ files, dropped }: Scan): boolean {
  return [...files.keys(), ...dropped].some((path) => nameOf(path) === ".gitignore");
}

/** The indexed files whose times or sizes changed, and the outermost paths that the index lacks. */
function listChanges(store: Store): Promise<[string[], string[]]> {
  const options = { workTree: store.root };
  return Promise.all([
    git(store, ["diff-files", "-z", "--name-only"], options),
    git(store, ["ls-files", "-z", "--others", "--directory"], options),
  ]);
}

function listUnknown(store: Store, folders: Map<string, number>, { stamps }: Latest): string[] {
  const files = new Map(stamps);
  return ["", ...folders.keys()]
    .flatMap((folder) => attempt(() => listFolder(store, folder)) ?? [])
    .filter((path) => !files.has(path) && !folders.has(path));
}

/** The known folders that are still real folders, with their permissions. */
function checkFolders(store: Store, previous: Checkpoint, time: number): Map<string, number> {
  const folders = new Map<string, number>();
  for (const path of previous.folders.keys()) {
    const parent = parentOf(path);
    const stats = (parent === "" || folders.has(parent)) && look(onDisk(store.root, path));
    if (!stats || !stats.isDirectory()) continue;
    folders.set(path, stats.mode & 0o7777);
    if (isRecent(stats, time)) refusePipes(store, path);
  }
  return folders;
}
