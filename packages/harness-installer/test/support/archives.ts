import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { ZipFile } from "yazl";
import { currentPlatform, type Source } from "../../src/index.ts";
import { listen, useSettings } from "./scratch.ts";

export interface Item {
  name: string;
  text?: string | Buffer;
  mode?: number;
  type?: "symlink" | "link" | "fifo";
  linkname?: string;
}

export async function tar(items: Item[]): Promise<Buffer> {
  const archive = pack();
  for (const { text = "", ...header } of items) archive.entry(header, text);
  archive.finalize();
  return buffer(archive as AsyncIterable<Buffer>);
}

export async function tarGz(items: Item[]): Promise<Buffer> {
  return gzipSync(await tar(items));
}

export async function zip(items: Item[]): Promise<Buffer> {
  const archive = new ZipFile();
  // yazl refuses to write a name that escapes, so those are patched in afterwards.
  const disguise = (name: string) => name.replaceAll("..", "__").replace(/^\//, "_");
  for (const { name, text = "", mode = 0o644, linkname } of items) {
    archive.addBuffer(Buffer.from(linkname ?? text), disguise(name), {
      mode: linkname ? 0o120777 : 0o100000 | mode,
    });
  }
  archive.end();
  const bytes = (await buffer(archive.outputStream)).toString("latin1");
  return Buffer.from(
    items.reduce((all, { name }) => all.replaceAll(disguise(name), name), bytes),
    "latin1",
  );
}

export function sourceOf(url: string, archive: Buffer): Source {
  return {
    binaries: { [currentPlatform]: { url, sha256: createHash("sha256").update(archive).digest("hex") } },
  };
}

export async function serveArchive(archive: Buffer): Promise<Source> {
  useSettings();
  const { url } = await listen((_, response) => response.end(archive));
  return sourceOf(`${url}/agent`, archive);
}

export const agent: Item = { name: "bin/agent", text: "#!/bin/sh\necho ran\n", mode: 0o755 };
