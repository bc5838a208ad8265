import { spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { extract } from "tar-stream";
import { missingTool } from "../missing-tool.ts";
import { type Entry, tooLarge, unsupportedEntry } from "./entry.ts";

export async function* readTar(bytes: AsyncIterable<Buffer>, maxBytes: number): AsyncGenerator<Entry> {
  const tar = extract();
  // A failure also destroys `tar`, and so surfaces in the loop.
  const fed = pipeline(limit(bytes, maxBytes), tar);
  fed.catch(() => {});
  for await (const content of tar) {
    const { name, type, linkname, mode, size } = content.header;
    if (type === "file" || type === "contiguous-file") {
      yield { type: "file", name, mode, size, content: content as AsyncIterable<Buffer> };
      continue;
    }
    content.resume();
    if (type === "directory") yield { type, name };
    else if (type === "symlink") yield { type, name, target: linkname ?? "" };
    else if (type === "link") yield { type: "hardlink", name, target: linkname ?? "" };
    else throw unsupportedEntry(name);
  }
  await fed;
}

export async function* gunzip(file: string): AsyncGenerator<Buffer> {
  const output = createGunzip({ chunkSize: 2 ** 16 });
  pipeline(createReadStream(file), output).catch(() => {});
  yield* output;
}

/** Node has no bzip2, and a decoder in JavaScript would hold up every other job of this process while it works. */
export async function* bunzip2(file: string): AsyncGenerator<Buffer> {
  const child = spawn("bzip2", ["-dc", file], { stdio: ["ignore", "pipe", "ignore"] });
  const closed = new Promise((resolve) => child.on("close", resolve));
  try {
    await once(child, "spawn").catch(() => Promise.reject(missingTool("bzip2", "unpack a .tar.bz2")));
    yield* child.stdout;
    if ((await closed) !== 0) throw new Error("its bzip2 data is damaged");
  } finally {
    child.kill();
  }
}

// Padding and extended headers belong to no entry, so the sizes of the entries do not bound them.
async function* limit(bytes: AsyncIterable<Buffer>, maxBytes: number): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of bytes) {
    if ((size += chunk.length) > maxBytes) throw tooLarge(maxBytes);
    yield chunk;
  }
}
