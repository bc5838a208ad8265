import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { choosePin, currentPlatform, type Pin } from "./pin.ts";
import type { Contents, Installation, Source } from "./types.ts";

export type InstallRecord = Contents & Pick<Installation, "label" | "installedAt">;

// The record lies beside the files, where no archive can overwrite it.
export const recordName = "install.json";
export const filesName = "files";

/** The finished install of a source, if there is one. Reads one small file and never the network. */
export function findInstallation(source: Source, root: string): Installation | undefined {
  return readInstallation(placeOf(choosePin(source), root));
}

export function listInstallations(root: string): Installation[] {
  if (!existsSync(root)) return [];
  return readdirSync(root).flatMap((name) => readInstallation(resolve(root, name)) ?? []);
}

/** Sources that could give different files never share a place. */
export function placeOf(pin: Pin, root: string): string {
  // A script may compile an addon, which fits one Node version only.
  const identity =
    pin.kind === "archive"
      ? [pin.sha256]
      : [pin.label, currentPlatform, pin.lockfile, pin.installScripts && process.versions.modules];
  const hash = createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 24);
  const name = pin.kind === "archive" ? "archive" : `${pin.name}-${pin.version}`;
  return resolve(
    root,
    `${name
      .replace("@", "")
      .replace(/[^\w.]/g, "-")
      .slice(0, 80)}-${hash}`,
  );
}

/** A damaged install counts as none, so the next `install` replaces it. */
export function readInstallation(place: string): Installation | undefined {
  try {
    const record = JSON.parse(readFileSync(join(place, recordName), "utf8")) as InstallRecord;
    const { label, installedAt, dependsOn } = record;
    const folder = join(place, filesName);
    const packageFolder = join(folder, record.packageFolder);
    if (![packageFolder, ...dependsOn].every(existsSync)) return undefined;
    const bins = Object.fromEntries(
      Object.entries(record.bins).map(([name, path]) => [name, join(folder, path)]),
    );
    return { label, folder, readPaths: [folder, ...dependsOn], packageFolder, bins, installedAt };
  } catch (error) {
    // Running out of file handles, say, is no reason to replace an install that jobs are using.
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall && code !== "ENOENT" && code !== "ENOTDIR") throw error;
    return undefined;
  }
}
