import { constants, rmSync } from "node:fs";
import { join } from "node:path";
import { withAbort } from "../spawn-git.ts";
import { git, type Store } from "../store/git.ts";
import { createStore } from "../store/layout.ts";
import {
  emptyCheckpoint,
  loadCheckpoint,
  saveCheckpoint,
  saveLatest,
  takeLatest,
  timeOf,
  usualMode,
  type Checkpoint,
  type Latest,
} from "../store/records.ts";
import { refusePipes } from "./explore.ts";
import { scanAll, scanChanges, touchesRules, type Scan } from "./scan.ts";
import { isRecent } from "./stamp.ts";
import { storeFiles } from "./store-files.ts";

const fewFiles = 1000;

export async function takeCheckpoint(store: Store, since: string | undefined): Promise<string> {
  // Ends the git processes that are still running when one step fails.
  const { signal, abort } = withAbort(store.signal);
  try {
    signal.throwIfAborted();
    return await record({ ...store, signal }, since);
  } catch (error) {
    abort(error);
    throw error;
  }
}

async function record(store: Store, since: string | undefined): Promise<string> {
  const time = Date.now();
  const before = since === undefined ? undefined : loadCheckpoint(store, since);
  refusePipes(store, "");
  createStore(store);
  const latest = await prepareIndex(store, since);
  const previous = before ?? (latest ? loadCheckpoint(store, latest.id) : emptyCheckpoint());

  const changes = latest && (await scanChanges(store, previous, latest, before));
  const rulesChanged = !changes || latest.rulesChanged || touchesRules(changes);
  const scan =
    changes && (before || !rulesChanged) ? changes : merge(changes, await scanAll(store, previous));

  const tree =
    scan.dropped.length + scan.files.size > 0
      ? await storeFiles(store, scan, previous.tree === emptyCheckpoint().tree || scan === changes)
      : previous.tree;
  const { folders, leftOut } = scan;
  const modes = updateModes(previous, scan);
  const id = saveCheckpoint(store, { tree, umask: previous.umask, modes, folders, leftOut }, time);
  saveLatest(store, {
    id,
    time,
    ...keepStamps(scan === changes ? latest : undefined, scan, time),
    rulesChanged: rulesChanged && before !== undefined,
  });
  return id;
}

/** Makes the index that of `since`, or else of the latest checkpoint. Returns undefined if it starts empty. */
async function prepareIndex(store: Store, since: string | undefined): Promise<Latest | undefined> {
  const latest = takeLatest(store);
  if (latest && (since ?? latest.id) === latest.id) return latest;
  for (const name of ["index", "index.lock"]) rmSync(join(store.folder, name), { force: true });
  if (since === undefined) return undefined;
  await git(store, ["read-tree", loadCheckpoint(store, since).tree]);
  return { id: since, time: timeOf(store, since), stamps: [], stampsAll: false, rulesChanged: true };
}

/** A full scan cannot tell which files have to be read afresh. */
function merge(changes: Scan | undefined, all: Scan): Scan {
  return { ...all, dropped: [...(changes?.dropped ?? []), ...all.dropped] };
}

function updateModes(previous: Checkpoint, { dropped, files }: Scan): Map<string, number> {
  const modes = new Map(previous.modes);
  for (const path of dropped) modes.delete(path);
  for (const [path, stamp] of files) {
    const mode = stamp.mode & 0o7777;
    const isLink = (stamp.mode & constants.S_IFMT) === constants.S_IFLNK;
    if (isLink || mode === usualMode(previous, (mode & 0o100) !== 0)) modes.delete(path);
    else modes.set(path, mode);
  }
  return modes;
}

/** Without `earlier`, the scan holds every file. */
function keepStamps(earlier: Latest | undefined, { dropped, files }: Scan, time: number) {
  const known = new Map(earlier?.stamps);
  for (const path of dropped) known.delete(path);
  for (const [path, stamp] of files) known.set(path, stamp);
  const stampsAll = (earlier?.stampsAll ?? true) && known.size <= fewFiles;
  return { stampsAll, stamps: [...known].filter(([, stamp]) => stampsAll || isRecent(stamp, time)) };
}
