import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { parseGitUrl } from "@oz0/plugin-manifest/light";
import { pack, type Source } from "../../control/plugins/sources.ts";
import { UsageError } from "../../usage-error.ts";

/** Reads a file or folder for a node. A path is never passed on alone, where it would name the node's own files. */
export function readUpload(path: string): Source {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats && parseGitUrl(path)) return { path };
  if (!stats) throw new UsageError(`${path} does not exist on this machine. Check the path.`);
  if (!stats.isDirectory()) return { path, base64: readFileSync(path, "base64") };
  return { path: resolve(path), files: pack(path) };
}
