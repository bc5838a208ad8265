import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { InstallError } from "../install-error.ts";
import type { ArchivePin } from "../pin.ts";
import type { Contents, Task } from "../types.ts";
import { download } from "./download.ts";
import { unpack } from "./unpack.ts";

export async function installArchive(pin: ArchivePin, task: Task): Promise<Contents> {
  const archive = join(task.keep, "download");
  await download(pin, archive, task);
  task.onProgress?.({ step: "unpacking", message: `Unpacking ${basename(pin.label)}` });
  try {
    await unpack(archive, task.folder, task.signal);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // The archive is not at fault, so it is kept for the next attempt.
    if (task.signal?.aborted || code === "MissingTool" || code === "ENOSPC") throw error;
    await rm(archive);
    throw new InstallError("BadArchive", `Refused to unpack ${pin.label}: ${message}. Pin another archive.`, {
      cause: error,
    });
  }
  return { packageFolder: ".", bins: {}, dependsOn: [] };
}
