import { closeSync, linkSync, mkdirSync, openSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import { type Entry, tooLarge } from "./entry.ts";
import { releaseChunks } from "./release-chunks.ts";
import { staysInside } from "./stays-inside.ts";

interface Destination {
  folder: string;
  maxBytes: number;
  signal?: AbortSignal;
}

const maxEntries = 250_000;
const maxDepth = 64;
const bytesPerFolder = 4096;

/**
 * Symbolic links are made last, so nothing is ever written through one. The calls are synchronous because each is
 * shorter than a trip to the thread pool; the event loop turns between the archive's chunks.
 */
export async function writeEntries(entries: AsyncIterable<Entry>, destination: Destination): Promise<void> {
  const { folder, maxBytes, signal } = destination;
  const folders = new Set([folder]);
  const links = new Map<string, string>();
  let count = 0;
  let bytes = 0;
  const makeFolder = (path: string) => {
    if (folders.has(path)) return;
    makeFolder(dirname(path));
    mkdirSync(path, { recursive: true });
    folders.add(path);
    bytes += bytesPerFolder;
  };

  for await (const entry of entries) {
    signal?.throwIfAborted();
    if (++count > maxEntries) throw new Error(`it has more than ${maxEntries} entries`);
    if (entry.type === "file") bytes += entry.size;
    if (bytes > maxBytes) throw tooLarge(maxBytes);

    const path = placeInside(folder, entry.name);
    makeFolder(entry.type === "directory" || path === folder ? path : dirname(path));
    if (entry.type === "file") await writeContent(path, entry, signal);
    else if (entry.type === "symlink") links.set(path, entry.target);
    else if (entry.type === "hardlink") linkFile(placeInside(folder, entry.target), path);
  }

  // A link with entries under it fails here, as a folder has its name by now.
  for (const [path, target] of links) symlinkSync(target, path);
  for (const path of links.keys()) {
    const name = relative(folder, path);
    if (!staysInside(folder, name))
      throw new Error(`the link ${JSON.stringify(name)} leads outside the install folder`);
  }
}

function placeInside(folder: string, name: string): string {
  const parts = name.split("/").filter((part) => part !== "");
  if (isAbsolute(name) || parts.includes("..")) {
    throw new Error(`${JSON.stringify(name)} leads outside the install folder`);
  }
  if (parts.length > maxDepth) throw new Error(`an entry is more than ${maxDepth} folders deep`);
  return join(folder, ...parts);
}

async function writeContent(
  path: string,
  entry: Entry & { type: "file" },
  signal?: AbortSignal,
): Promise<void> {
  // A later entry replaces an earlier one of its name, and leaves that one's hard links as they are.
  rmSync(path, { force: true });
  // No other bit is kept: nothing is set-user-id, or writable by others.
  const file = openSync(path, "w", entry.mode & 0o111 ? 0o755 : 0o644);
  try {
    for await (const chunk of releaseChunks(entry.content)) {
      signal?.throwIfAborted();
      writeFileSync(file, chunk);
    }
  } finally {
    closeSync(file);
  }
}

// tar stores a file that it was given twice as a link to itself.
function linkFile(target: string, path: string): void {
  if (target === path) return;
  rmSync(path, { force: true });
  linkSync(target, path);
}
