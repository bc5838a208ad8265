import { constants } from "node:fs";
import { text } from "node:stream/consumers";
import { openPromise } from "yauzl";
import { type Entry, unsupportedEntry } from "./entry.ts";

const longestLink = 4096;

/** yauzl fails an entry that holds more than it declares, so its size can be trusted. */
export async function* readZip(file: string): AsyncGenerator<Entry> {
  const zip = await openPromise(file);
  for await (const entry of zip.eachEntry()) {
    const { fileName: name, uncompressedSize: size } = entry;
    const mode = entry.externalFileAttributes >>> 16;
    const format = mode & constants.S_IFMT;
    if (name.endsWith("/") || format === constants.S_IFDIR) {
      yield { type: "directory", name };
    } else if (format === constants.S_IFLNK && size <= longestLink) {
      yield { type: "symlink", name, target: await text(await zip.openReadStreamPromise(entry)) };
    } else if (format === constants.S_IFREG || format === 0) {
      yield { type: "file", name, mode, size, content: await zip.openReadStreamPromise(entry) };
    } else {
      throw unsupportedEntry(name);
    }
  }
}
