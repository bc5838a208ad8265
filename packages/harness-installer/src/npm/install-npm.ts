import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { checkEngine, checkPlatform } from "npm-install-checks";
import { InstallError } from "../install-error.ts";
import type { PackagePin } from "../pin.ts";
import type { Contents, Task } from "../types.ts";
import { checkLockfile, type LockedPackage, lockfileName, readLockedPackages } from "./lockfile.ts";
import { runNpm } from "./run-npm.ts";

export async function installNpm(pin: PackagePin, task: Task): Promise<Contents> {
  const lockfile = join(task.folder, lockfileName);
  if (pin.lockfile !== undefined) {
    checkLockfile(pin.lockfile, pin);
    await writeFile(lockfile, pin.lockfile);
  }
  const verb = pin.lockfile === undefined ? "install" : "ci";
  const flags = [`--ignore-scripts=${!pin.installScripts}`, "--package-lock-only=false"];
  await runNpm([verb, ...flags], { ...task, pins: [pin] });

  const packages = readLockedPackages(await readFile(lockfile, "utf8"));
  // Agents ship their real program as an optional package, and npm reports success when one fails to download.
  for (const [folder, entry] of packages) {
    if (entry.optional && isBuiltForThisMachine(entry) && !existsSync(join(task.folder, folder))) {
      const message = `npm could not get ${folder}, which ${pin.label} needs on this platform. Check the network and the registry, then try again.`;
      throw new InstallError("InstallFailed", message);
    }
  }
  const packageFolder = `node_modules/${pin.name}`;
  const bins = Object.entries(packages.get(packageFolder)?.bin ?? {});
  return {
    packageFolder,
    bins: Object.fromEntries(bins.map(([name, path]) => [name, join(packageFolder, path)])),
    dependsOn: [],
  };
}

function isBuiltForThisMachine(entry: LockedPackage): boolean {
  if (!entry.os && !entry.cpu) return false;
  try {
    checkPlatform(entry);
    checkEngine(entry, null, process.version);
    return true;
  } catch {
    return false;
  }
}
