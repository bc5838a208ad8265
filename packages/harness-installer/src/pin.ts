import { InstallError } from "./install-error.ts";
import type { Source } from "./types.ts";

export interface PackagePin {
  kind: "npm" | "pypi";
  label: string;
  name: string;
  version: string;
  installScripts: boolean;
  lockfile?: string;
}

export interface ArchivePin {
  kind: "archive";
  label: string;
  url: string;
  sha256: string;
}

export type Pin = PackagePin | ArchivePin;

const npmPin = /^npm:((?:@\w[\w.~-]*\/)?\w[\w.~-]*)@(\d+\.\d+\.\d+(?:-[\dA-Za-z.-]+)?(?:\+[\dA-Za-z.-]+)?)$/;
const pypiPin = /^pypi:([A-Za-z\d][\w.-]*(?:\[[\w.,-]+\])?)==(\d[\w.!+-]*)$/;

/** This machine, named as sources name it: `linux/amd64`, `darwin/arm64`. */
export const currentPlatform = `${process.platform}/${process.arch === "x64" ? "amd64" : process.arch}`;

/** Picks this platform's entry of a source and checks that it is exact. */
export function choosePin({ package: packages, binaries, lockfile, installScripts = false }: Source): Pin {
  if (binaries && !packages) return parseArchive(forThisPlatform(binaries));
  if (!packages || binaries) throw new InstallError("InvalidSource", "Give either package or binaries.");
  const pin = parsePackage(typeof packages === "string" ? packages : forThisPlatform(packages));
  if (lockfile !== undefined && pin.kind !== "npm") {
    throw new InstallError(
      "InvalidSource",
      `A lockfile locks npm packages only. Remove it from ${pin.label}.`,
    );
  }
  return { ...pin, installScripts, lockfile: lockfile?.replaceAll("\r\n", "\n").trim() };
}

export function parsePackage(label: string): Omit<PackagePin, "installScripts"> {
  const [, name, version] = npmPin.exec(label) ?? pypiPin.exec(label) ?? [];
  if (name && version) return { kind: label.startsWith("npm:") ? "npm" : "pypi", label, name, version };
  throw new InstallError(
    "InvalidSource",
    `${JSON.stringify(label)} is not an exact pin. Write npm:name@1.2.3 or pypi:name==1.2.3.`,
  );
}

function parseArchive({ url, sha256 }: { url: string; sha256: string }): ArchivePin {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new InstallError("InvalidSource", `${JSON.stringify(url)} is not an http or https URL.`);
  }
  // The query and the user part may hold a token.
  const { origin, pathname } = new URL(url);
  const label = origin + pathname;
  if (!/^[\da-f]{64}$/i.test(sha256)) {
    throw new InstallError("InvalidSource", `The sha256 of ${label} must be 64 hexadecimal digits.`);
  }
  return { kind: "archive", label, url, sha256: sha256.toLowerCase() };
}

function forThisPlatform<Entry>(entries: Record<string, Entry>): Entry {
  const entry = entries[currentPlatform];
  if (entry !== undefined) return entry;
  throw new InstallError(
    "UnsupportedPlatform",
    `Nothing is pinned for ${currentPlatform}, only for: ${Object.keys(entries).join(", ")}. Add an entry for it.`,
  );
}
