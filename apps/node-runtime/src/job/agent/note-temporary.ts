import { lstatSync, mkdirSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import type { Run } from "../run.ts";

/** Notes a session's temporary folder with its job, and removes the one that a killed process left under that name. */
export function noteTemporary({ tenant, id }: Run, name: string, folder: string): void {
  const jobFolder = tenant.folders.job(id);
  const note = join(jobFolder, `${name}-folder`);
  if (lstatSync(note, { throwIfNoEntry: false })) {
    rmSync(readlinkSync(note), { recursive: true, force: true });
    rmSync(note, { force: true });
  }
  mkdirSync(jobFolder, { recursive: true, mode: 0o700 });
  symlinkSync(folder, note);
}
