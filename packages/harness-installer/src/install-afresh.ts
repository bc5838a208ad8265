import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { InstallError } from "./install-error.ts";
import { filesName, type InstallRecord, readInstallation, recordName } from "./installations.ts";
import { withLock } from "./lock.ts";
import type { Pin } from "./pin.ts";
import type { Contents, Installation, InstallOptions, Task } from "./types.ts";

const attemptPrefix = "attempt-";

/** Fills a hidden folder and renames it, so that an install is either whole or absent. */
export async function installAfresh(pin: Pin, place: string, options: InstallOptions): Promise<Installation> {
  const { onProgress, signal } = options;
  const keep = join(dirname(place), ".partial", basename(place));
  const locks = join(dirname(place), ".locks", basename(place));
  const onWait = () =>
    onProgress?.({ step: "waiting", message: `Waiting for another install of ${pin.label}` });
  try {
    return await withLock(locks, { onWait, signal }, async () => {
      return readInstallation(place) ?? (await attempt(pin, place, { keep, onProgress, signal }));
    });
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof InstallError) throw error;
    const message = `Could not install ${pin.label} in ${dirname(place)}: ${(error as Error).message}`;
    throw new InstallError("InstallFailed", message, { cause: error });
  }
}

async function attempt(pin: Pin, place: string, task: Omit<Task, "folder">): Promise<Installation> {
  await mkdir(task.keep, { recursive: true });
  for (const name of await readdir(task.keep)) {
    if (name.startsWith(attemptPrefix)) await discard(join(task.keep, name));
  }
  const staged = await mkdtemp(join(task.keep, attemptPrefix));
  try {
    const folder = join(staged, filesName);
    await mkdir(folder);
    const contents = await fill(pin, { ...task, folder });
    const record: InstallRecord = { ...contents, label: pin.label, installedAt: new Date().toISOString() };
    await writeFile(join(staged, recordName), JSON.stringify(record));
    await rm(place, { recursive: true, force: true });
    await rename(staged, place);
  } catch (error) {
    await discard(staged);
    throw error;
  }
  await discard(task.keep);
  return readInstallation(place)!;
}

async function fill(pin: Pin, task: Task): Promise<Contents> {
  switch (pin.kind) {
    case "npm":
      return (await import("./npm/install-npm.ts")).installNpm(pin, task);
    case "pypi":
      return (await import("./install-pypi.ts")).installPypi(pin, task);
    case "archive":
      return (await import("./archive/install-archive.ts")).installArchive(pin, task);
  }
}

// The npm of a killed installer may still be writing there, which must not fail this install.
async function discard(path: string): Promise<void> {
  await rm(path, { recursive: true, force: true, maxRetries: 2 }).catch(() => {});
}
