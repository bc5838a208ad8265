import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InstallError } from "../install-error.ts";
import { parsePackage } from "../pin.ts";
import type { Source } from "../types.ts";
import { checkLockfile, lockfileName } from "./lockfile.ts";

/**
 * Resolves an npm pin, or every pin of a map by platform, and returns the text of a lockfile for `Source.lockfile`.
 * It holds each package's integrity and no registry address, so it serves every mirror.
 */
export async function createLockfile(
  packages: NonNullable<Source["package"]>,
  { signal }: { signal?: AbortSignal } = {},
): Promise<string> {
  const pins = (typeof packages === "string" ? [packages] : Object.values(packages)).map(parsePackage);
  const other = pins.find((pin) => pin.kind !== "npm");
  if (other) throw new InstallError("InvalidSource", `Only npm pins can be locked, not ${other.label}.`);

  const { runNpm } = await import("./run-npm.ts");
  const folder = await mkdtemp(join(tmpdir(), "oz0-lockfile-"));
  try {
    // Without --force, npm refuses the packages of other platforms.
    const flags = ["--package-lock-only", "--ignore-scripts", `--force=${typeof packages !== "string"}`];
    await runNpm(["install", ...flags], { folder, pins, signal });
    const text = await readFile(join(folder, lockfileName), "utf8");
    for (const pin of pins) checkLockfile(text, pin);
    return text;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
