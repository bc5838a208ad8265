import { readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { isInside } from "../light/snapshot.ts";

const maxKibibytes = 512;

/** Its message goes on from the file's name: "does not exist." */
export class UnreadableFile extends Error {}

/** A file's text with LF line ends, from UTF-8 or, after a byte-order mark, UTF-16. */
export function readText(path: string): string {
  const stats = explainFailure(() => statSync(path));
  if (!stats.isFile()) throw new UnreadableFile("is not a regular file.");
  if (stats.size > maxKibibytes * 1024)
    throw new UnreadableFile(`is larger than ${maxKibibytes} KiB. Split it up.`);
  const bytes = explainFailure(() => readFileSync(path));
  const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
  const damage = text.search(/[\0\ufffd]/);
  if (damage >= 0) {
    throw new UnreadableFile(
      `is not UTF-8 text (line ${text.slice(0, damage).split("\n").length}). Save it as UTF-8.`,
    );
  }
  return text.replace(/\r\n?/g, "\n");
}

/** The real path of a plugin's file. `root` is the real path of the plugin's folder. */
export function resolveInside(root: string, path: string): string {
  const real = explainFailure(() => realpathSync.native(join(root, path)));
  if (!isInside(root, real))
    throw new UnreadableFile("leads outside the plugin's folder. Put a copy inside it.");
  return real;
}

export function explainFailure<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new UnreadableFile(code === "ENOENT" ? "does not exist." : `cannot be read (${code}).`, { cause });
  }
}
