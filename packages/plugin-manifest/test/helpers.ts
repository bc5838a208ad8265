import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export function fixture(name: string): string {
  return fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
}

/** A folder named `acme` with these files, removed when the test ends. */
export function writeFolder(files: Record<string, string | Buffer>): string {
  const scratch = mkdtempSync(join(tmpdir(), "oz0-plugin-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const folder = join(scratch, "acme");
  mkdirSync(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
