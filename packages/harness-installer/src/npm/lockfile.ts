import { InstallError } from "../install-error.ts";
import type { PackagePin } from "../pin.ts";

export const lockfileName = "package-lock.json";

export interface LockedPackage {
  version?: string;
  integrity?: string;
  inBundle?: boolean;
  optional?: boolean;
  os?: string[];
  cpu?: string[];
  bin?: Record<string, string>;
}

/** The packages of a lockfile by their folder, without the project itself. */
export function readLockedPackages(text: string): Map<string, LockedPackage> {
  const { packages } = JSON.parse(text) as { packages: Record<string, LockedPackage> };
  return new Map(Object.entries(packages).filter(([folder]) => folder !== ""));
}

/** Refuses a lockfile that is for another pin, or under which the registry could still change what is installed. */
export function checkLockfile(text: string, pin: Pick<PackagePin, "label" | "name" | "version">): void {
  const refuse = (problem: string) =>
    new InstallError(
      "InvalidSource",
      `The lockfile of ${pin.label} ${problem}. Create it again for this pin.`,
    );
  let packages: Map<string, LockedPackage>;
  try {
    packages = readLockedPackages(text);
  } catch {
    throw refuse("is not an npm lockfile of version 2 or 3");
  }
  const locked = packages.get(`node_modules/${pin.name}`)?.version;
  if (locked !== pin.version) throw refuse(locked ? `locks version ${locked}` : "does not hold that package");
  for (const [folder, entry] of packages) {
    if (!folder.startsWith("node_modules/") || folder.split("/").includes("..")) {
      throw refuse(`places a package outside node_modules, at ${JSON.stringify(folder)}`);
    }
    if (!entry.integrity && !entry.inBundle) throw refuse(`has no integrity for ${JSON.stringify(folder)}`);
  }
}
