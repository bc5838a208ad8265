import { createHash } from "node:crypto";
import { lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { ManifestError } from "./problem.ts";

const maxEntries = 50_000;
const maxMebibytes = 512;

export interface PluginFile {
  /** Relative to the folder, with `/` between its parts. */
  path: string;
  executable: boolean;
  /** For a symbolic link, its target: relative, and inside the folder. */
  link?: string;
}

/**
 * A folder's files, sorted and without `.git`, and a SHA-256 over their paths, contents and execute bits.
 * Throws a `ManifestError` for a link that leads outside, a special file, or a folder past the limits.
 */
export function scanPluginFolder(folder: string): { files: PluginFile[]; hash: string } {
  const files: PluginFile[] = [];
  const hash = createHash("sha256");
  const root = realpathSync.native(folder);
  let entries = 0;
  let bytes = 0;

  function refuse(path: string, message: string): never {
    throw new ManifestError([{ file: join(folder, path), line: 1, column: 1, severity: "error", message }]);
  }

  function add(file: PluginFile, content?: Buffer) {
    files.push(file);
    hash.update(JSON.stringify([file, content?.length])).update(content ?? "");
  }

  function visit(path: string) {
    const absolute = join(root, path);
    const stats = lstatSync(absolute);
    bytes += stats.isFile() ? stats.size : 0;
    if (++entries > maxEntries || bytes > maxMebibytes * 2 ** 20) {
      refuse(
        "",
        `A plugin holds at most ${maxEntries} files and ${maxMebibytes} MiB. Give it a folder of its own.`,
      );
    }
    if (stats.isDirectory()) {
      for (const name of readdirSync(absolute).sort())
        if (name !== ".git") visit(path ? `${path}/${name}` : name);
    } else if (stats.isSymbolicLink()) {
      const link = readlinkSync(absolute);
      if (!staysInside(root, absolute, link)) {
        refuse(
          path,
          "This link is absolute, broken or leads outside the plugin. Put a copy of its target here.",
        );
      }
      add({ path, executable: false, link });
    } else if (stats.isFile()) {
      add({ path, executable: (stats.mode & 0o100) !== 0 }, readFileSync(absolute));
    } else {
      refuse(path, "A plugin holds only files, folders and links. Remove this one.");
    }
  }

  visit("");
  return { files, hash: hash.digest("hex") };
}

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}

// Every step is checked: a link that leaves the folder and comes back would lead elsewhere in a copy.
function staysInside(root: string, path: string, link: string): boolean {
  if (isAbsolute(link)) return false;
  let reached = dirname(path);
  try {
    return link
      .split("/")
      .every((step) => isInside(root, (reached = realpathSync.native(join(reached, step)))));
  } catch {
    return false;
  }
}
