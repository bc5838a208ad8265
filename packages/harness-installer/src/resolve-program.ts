import { chmodSync, closeSync, existsSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { InstallError } from "./install-error.ts";
import type { Installation } from "./types.ts";

export interface ResolvedProgram {
  path: string;
  isNodeScript: boolean;
  /** What stands in for `command[0]`: the path, after this process's Node and the script's flags if it is a script. */
  command: string[];
}

const nodeShebang = /^#!\s*(?:\S*\/env\s+(?:-S\s+)?)?(?:\S*\/)?node(?:\s+(.*))?$/;

/** Finds `command[0]`: one of the package's bins, or a path inside the package or archive. */
export function resolveProgram(installation: Installation, name: string): ResolvedProgram {
  const { bins, folder, packageFolder } = installation;
  const path = Object.hasOwn(bins, name) ? bins[name]! : resolve(packageFolder, name);
  const stats = path.startsWith(folder + sep) && existsSync(path) ? statSync(path) : undefined;
  if (!stats?.isFile()) throw notFound(installation, name);

  const firstLine = readFirstLine(path);
  const shebang = nodeShebang.exec(firstLine);
  if (shebang || (/\.[cm]?js$/.test(path) && !firstLine.startsWith("#!"))) {
    const flags = shebang?.[1]?.split(/\s+/) ?? [];
    return { path, isNodeScript: true, command: [process.execPath, ...flags, path] };
  }
  // A zip made on Windows has no modes, and npm marks only declared bins.
  if ((stats.mode & 0o100) === 0) chmodSync(path, 0o755);
  return { path, isNodeScript: false, command: [path] };
}

function readFirstLine(path: string): string {
  const file = openSync(path, "r");
  try {
    const start = Buffer.alloc(256);
    return start.toString("utf8", 0, readSync(file, start)).split("\n")[0]!.trim();
  } finally {
    closeSync(file);
  }
}

function notFound({ label, bins, packageFolder }: Installation, name: string): InstallError {
  const names = Object.keys(bins);
  const advice =
    names.length > 0
      ? `Its programs are: ${names.join(", ")}.`
      : `Give a path inside it; at its top are: ${readdirSync(packageFolder).slice(0, 20).join(", ")}.`;
  return new InstallError("ProgramNotFound", `${label} has no program ${JSON.stringify(name)}. ${advice}`);
}
