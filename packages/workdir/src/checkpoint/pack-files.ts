import { closeSync, constants, openSync, readlinkSync, readSync } from "node:fs";
import { availableParallelism } from "node:os";
import { pipeline } from "node:stream/promises";
import { attempt, onDisk } from "../paths.ts";
import { startGit, type Store } from "../store/git.ts";
import type { Stamp } from "./stamp.ts";

const maxPacks = 4;
const minPackBytes = 16 * 1024 * 1024;
const chunkBytes = 256 * 1024;
// Otherwise glibc hands zlib's memory back to the kernel after each file, which takes longer than compressing it.
const env = { MALLOC_TRIM_THRESHOLD_: String(16 << 20) };

/** Stores the files' bytes, and the trees that hold them, in a few packs instead of a file for each. */
export async function packFiles(store: Store, paths: string[], stamps: Map<string, Stamp>): Promise<void> {
  // Hashing and compressing take most of the time, so each core gets a share of the bytes.
  const total = paths.reduce((sum, path) => sum + stamps.get(path)!.size, 0);
  const share = Math.max(minPackBytes, total / Math.min(maxPacks, availableParallelism()));
  const packs: string[][] = [[]];
  let bytes = 0;
  for (const path of paths) {
    if (bytes > share * packs.length) packs.push([]);
    packs.at(-1)!.push(path);
    bytes += stamps.get(path)!.size;
  }
  await Promise.all(packs.map((part) => writePack(store, part, stamps)));
}

async function writePack(store: Store, paths: string[], stamps: Map<string, Stamp>): Promise<void> {
  const { child, done } = startGit(store, ["fast-import", "--quiet", "--done", "--depth=0"], { env });
  // When git stops reading, its own error says why.
  await Promise.all([done, pipeline(inChunks(describe(store, paths, stamps)), child.stdin).catch(() => {})]);
}

function* describe({ root }: Store, paths: string[], stamps: Map<string, Stamp>): Generator<Buffer> {
  // The commit is only a way to have the trees written, and no ref keeps it.
  yield Buffer.from("commit refs/pack\ncommitter <> 0 +0000\ndata 0\n");
  for (const path of paths) {
    const { mode, size } = stamps.get(path)!;
    const isLink = (mode & constants.S_IFMT) === constants.S_IFLNK;
    const file = onDisk(root, path);
    const content = attempt(() => (isLink ? readlinkSync(file, "buffer") : readStart(file, size)));
    if (!content) continue;
    const gitMode = isLink ? "120000" : mode & 0o100 ? "100755" : "100644";
    const quoted = path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n");
    yield Buffer.from(`M ${gitMode} inline "${quoted}"\ndata ${content.length}\n`, "latin1");
    yield content;
  }
  yield Buffer.from("reset refs/pack\ndone\n");
}

function readStart(file: Buffer, size: number): Buffer {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const content = Buffer.allocUnsafe(size);
    return content.subarray(0, readSync(descriptor, content));
  } finally {
    closeSync(descriptor);
  }
}

function* inChunks(parts: Iterable<Buffer>): Generator<Buffer> {
  const waiting: Buffer[] = [];
  let size = 0;
  for (const part of parts) {
    if (size + part.length > chunkBytes) {
      yield Buffer.concat(waiting.splice(0));
      size = 0;
    }
    if (part.length > chunkBytes) yield part;
    else {
      waiting.push(part);
      size += part.length;
    }
  }
  yield Buffer.concat(waiting);
}
