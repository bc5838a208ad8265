import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { ManifestError, type Problem, scanPluginFolder } from "@oz0/plugin-manifest/light";
import { UsageError } from "../../usage-error.ts";
import { needTrust } from "../guests.ts";
import type { Caller } from "../operation.ts";

/** A file or folder: on this machine, or uploaded, when `path` only names it in messages. */
export interface Source {
  path: string;
  base64?: string;
  files?: { path: string; base64?: string; executable?: boolean; link?: string }[];
}

/** Runs `work` on a source's place on this disk. Findings about an upload name the uploader's paths. */
export async function withSource<Result extends { warnings: Problem[] }>(
  caller: Caller,
  source: Source,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  if (!isUpload(source)) {
    needTrust(caller, `Reading ${source.path} from the node, in place of an upload,`);
    return work(source.path);
  }
  const scratch = mkdtempSync(join(tmpdir(), "oz0-upload-"));
  const place = placeIn(scratch, basename(source.path));
  const relabel = (problems: Problem[]) =>
    problems.map((problem) => ({ ...problem, file: problem.file.replace(place, () => source.path) }));
  try {
    unpack(source, place);
    // Refuses links that lead out, before anything reads through one.
    if (source.files) scanPluginFolder(place);
    const result = await work(place);
    return { ...result, warnings: relabel(result.warnings) };
  } catch (error) {
    throw error instanceof ManifestError ? new ManifestError(relabel(error.problems)) : error;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export function isUpload({ base64, files }: Source): boolean {
  return base64 !== undefined || files !== undefined;
}

/** A folder's name is its plugin's, unless the manifest gives one. */
export function placeIn(scratch: string, name: string): string {
  return join(scratch, name.replace(/^.*:|^\.*$/, "").replace(/^\.*$/, "plugin"));
}

/** A folder's files in the form of an upload. */
export function pack(folder: string, files = scanPluginFolder(folder).files): Source["files"] {
  return files.map((file) =>
    file.link === undefined ? { ...file, base64: readFileSync(join(folder, file.path), "base64") } : file,
  );
}

export function unpack({ path, base64 = "", files }: Source, place: string): void {
  try {
    if (!files) return writeFileSync(place, base64, "base64");
    // Every folder is made before any link, and nothing is overwritten, so no write passes through a link.
    mkdirSync(place);
    for (const file of files) mkdirSync(dirname(join(place, checkPath(file.path))), { recursive: true });
    for (const { path, base64 = "", executable, link } of files) {
      const mode = executable ? 0o755 : 0o644;
      if (link === undefined)
        writeFileSync(join(place, path), base64, { encoding: "base64", flag: "wx", mode });
      else symlinkSync(link, join(place, path));
    }
  } catch (cause) {
    if (cause instanceof UsageError) throw cause;
    const { code } = cause as NodeJS.ErrnoException;
    throw new UsageError(
      `The upload of ${path} cannot be unpacked (${code}). Give each file one plain path.`,
    );
  }
}

function checkPath(path: string): string {
  if (!path.split("/").some((part) => ["", ".", "..", ".git"].includes(part))) return path;
  throw new UsageError(`"${path}" is not a path inside the upload. Write it like agents/coder.yaml.`);
}
