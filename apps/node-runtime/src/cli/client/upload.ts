import { lstatSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseGitUrl, scanPluginFolder } from "@oz0/plugin-manifest/light";
import { pack, type Source } from "../../control/plugins/sources.ts";
import { UsageError } from "../../usage-error.ts";

// In base64 it is a third larger, and must still fit in a request.
const MAX_BYTES = 40 << 20;

/** Reads a file or folder for a node. A path is never passed on alone, where it would name the node's own files. */
export function readUpload(path: string): Source {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats && parseGitUrl(path)) return { path };
  if (!stats) throw new UsageError(`${path} does not exist on this machine. Check the path.`);
  if (stats.isFile()) {
    checkSize(path, [path]);
    return { path, base64: readFileSync(path, "base64") };
  }
  if (!stats.isDirectory()) throw new UsageError(`${path} is not a regular file. Save it as one.`);
  const { files } = scanPluginFolder(path);
  checkSize(
    path,
    files.map((file) => join(path, file.path)),
  );
  return { path: resolve(path), files: pack(path, files) };
}

function checkSize(path: string, files: string[]): void {
  if (files.reduce((sum, file) => sum + lstatSync(file).size, 0) <= MAX_BYTES) return;
  throw new UsageError(
    `${path} is over the ${MAX_BYTES >> 20} MiB that can be sent to a node. Name large programs in a harness's package or binaries.`,
  );
}
