import { readdirSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { look } from "../paths.ts";
import { git, type Store } from "./git.ts";
import { writeWhole } from "./layout.ts";
import { loadCheckpoint, saveLatest, takeLatest } from "./records.ts";

const dayMs = 24 * 60 * 60 * 1000;

/** Forgets every checkpoint but `keep`, with the file contents that only they held. */
export async function prune(store: Store, keep: string[]): Promise<void> {
  const { folder } = store;
  if (!look(join(folder, "records"))) return;
  const wanted = new Set(keep);
  const ids = readdirSync(join(folder, "records"));
  const kept = ids.filter((id) => wanted.has(id));
  const latest = takeLatest(store);
  if (kept.length === 0) {
    // Without its HEAD, a half-removed store is made anew.
    rmSync(join(folder, "HEAD"), { force: true });
    return rm(folder, { recursive: true, force: true });
  }

  if (latest && wanted.has(latest.id)) saveLatest(store, latest);
  else rmSync(join(folder, "index"), { force: true });
  const refs = kept.map((id) => `${loadCheckpoint(store, id).tree} refs/kept/${id}\n`);
  writeWhole(join(folder, "packed-refs"), refs.join(""));
  for (const id of ids) if (!wanted.has(id)) rmSync(join(folder, "records", id));
  // What a killed undo or diff left. A newer one may be in use, since a diff takes no lock.
  for (const name of readdirSync(folder).filter((name) => name.startsWith("scratch-"))) {
    const age = Date.now() - (look(join(folder, name))?.mtimeMs ?? 0);
    if (age > dayMs) await rm(join(folder, name), { recursive: true, force: true });
  }
  await git(store, ["repack", "-a", "-d", "-q", "--window=0"]);
  await git(store, ["prune"]);
}
