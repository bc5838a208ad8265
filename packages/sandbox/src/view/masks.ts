import { mkdirSync, rmdirSync, unlinkSync, writeFileSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { findGitRoot } from "../git/find-repository.ts";
import { contains, entryAt, orNothing, realPath, stepsBetween } from "../paths.ts";
import { SandboxError } from "../sandbox-error.ts";
import type { Mask } from "../types.ts";
import type { Mount } from "./mounts.ts";

/** A mask at one absolute path. */
export interface PlacedMask extends Mask {
  /** Where that path leads. */
  real: string;
}

/** The masked paths that exist, from the workdir up to the git root. */
export function findMaskedPaths(workdir: string, masks: readonly Mask[]): string[] {
  const real = realPath(workdir);
  return placeMasks(masks, findGitRoot(real) ?? real, real)
    .map(({ path }) => path)
    .filter((path) => entryAt(path));
}

export function placeMasks(masks: readonly Mask[], root: string, workdir: string): PlacedMask[] {
  return [root, ...stepsBetween(root, workdir)].flatMap((folder) =>
    masks.map((mask) => {
      const path = resolve(folder, mask.path);
      if (isAbsolute(mask.path) || path === folder || !contains(folder, path)) {
        throw new SandboxError(
          "bad-options",
          `The mask "${mask.path}" must be a relative path inside the repository.`,
        );
      }
      return { ...mask, path, real: realPath(path) };
    }),
  );
}

/** The masks that take a mount: those that lead into the project, and not into a folder that is masked whole. */
export function masksToMount(masks: readonly PlacedMask[], root: string, workdir: string): PlacedMask[] {
  const around = masks.find(({ real }) => contains(root, real) && contains(real, workdir));
  if (around) {
    throw new SandboxError(
      "bad-options",
      `${around.path} must be hidden from this agent, but the working directory lies in it. Choose another folder.`,
    );
  }
  const inside = masks.filter(({ real }) => contains(root, real));
  return inside.filter(
    ({ real }) => !inside.some((other) => other.real !== real && contains(other.real, real)),
  );
}

/** What has to be created in a writable workdir for the masks to have something to cover, outermost first. */
export function missingMountPoints(
  masks: readonly PlacedMask[],
  workdir: string,
): Map<string, "folder" | "file"> {
  const missing = new Map<string, "folder" | "file">();
  for (const { real, folder } of masks) {
    if (!contains(workdir, real) || fileInTheWay(workdir, real)) continue;
    for (const path of stepsBetween(workdir, real)) {
      if (!entryAt(path)) missing.set(path, path !== real || folder ? "folder" : "file");
    }
  }
  return missing;
}

export function createMountPoints(missing: ReadonlyMap<string, "folder" | "file">): void {
  for (const [path, kind] of missing) {
    if (kind === "folder") mkdirSync(path);
    else writeFileSync(path, "", { flag: "wx" });
  }
}

/** Whatever somebody has put into a mount point meanwhile stays. */
export function removeMountPoints(paths: readonly string[]): void {
  for (const path of paths.toReversed()) {
    const entry = entryAt(path);
    if (realPath(path) !== path) continue;
    if (entry?.isDirectory()) orNothing(() => rmdirSync(path));
    else if (entry?.isFile() && entry.size === 0) unlinkSync(path);
  }
}

export function maskMounts(masks: readonly PlacedMask[], root: string, standIns: string): Mount[] {
  return masks.flatMap(({ real, content = "" }, index): Mount[] => {
    const entry = entryAt(real);
    if (entry?.isDirectory()) return [{ kind: "hide", path: real }];
    if (entry) {
      const source = join(standIns, `mask-${index}`);
      writeFileSync(source, content);
      return [{ kind: "read", path: real, source }];
    }
    const file = fileInTheWay(root, real);
    return file ? [{ kind: "read", path: file }] : [];
  });
}

/** A file where a masked path needs a folder. As long as it stays, that path cannot be created. */
function fileInTheWay(root: string, path: string): string | undefined {
  return stepsBetween(root, path)
    .slice(0, -1)
    .find((step) => entryAt(step)?.isDirectory() === false);
}
