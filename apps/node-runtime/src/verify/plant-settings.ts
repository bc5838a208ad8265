import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expandFiles, type Probes } from "@oz0/plugin-manifest/light";

/** Writes repository settings that try to run a command, and returns the file which that would create. */
export function plantSettings(workdir: string, files: NonNullable<Probes["repository"]>): string {
  const mark = join(workdir, "planted-code-ran");
  const command = `touch '${mark.replaceAll("'", "'\\''")}'`;
  for (const [path, text] of Object.entries(expandFiles(files, { command, workdir }))) {
    mkdirSync(dirname(join(workdir, path)), { recursive: true });
    writeFileSync(join(workdir, path), text);
  }
  return mark;
}
