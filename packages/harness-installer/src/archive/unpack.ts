import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { text } from "node:stream/consumers";
import type { Entry } from "./entry.ts";
import { bunzip2, gunzip, readTar } from "./read-tar.ts";
import { readZip } from "./read-zip.ts";
import { writeEntries } from "./write-entries.ts";

// Programs shrink to about a quarter, and a bomb to a thousandth or less.
const maxRatio = 50;
const alwaysAllowedBytes = 2 ** 30;
const neverAllowedBytes = 16 * 2 ** 30;

export async function unpack(archive: string, folder: string, signal?: AbortSignal): Promise<void> {
  const { size } = await stat(archive);
  const maxBytes = Math.min(Math.max(size * maxRatio, alwaysAllowedBytes), neverAllowedBytes);
  await writeEntries(await readEntries(archive, maxBytes), { folder, maxBytes, signal });
}

// Download addresses often do not end in the file's name.
async function readEntries(archive: string, maxBytes: number): Promise<AsyncIterable<Entry>> {
  const magic = await text(createReadStream(archive, { end: 1, encoding: "latin1" }));
  if (magic === "\x1f\x8b") return readTar(gunzip(archive), maxBytes);
  if (magic === "BZ") return readTar(bunzip2(archive), maxBytes);
  if (magic === "PK") return readZip(archive);
  throw new Error("it is not a .tar.gz, .tar.bz2 or .zip file");
}
