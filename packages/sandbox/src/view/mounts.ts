import { contains, stepsBetween } from "../paths.ts";

export type Mount =
  /** Shows the host's `source`, by default the same path. */
  | { kind: "read" | "write"; path: string; source?: string }
  /** An empty folder in memory, read-only or writable. */
  | { kind: "hide" | "scratch"; path: string }
  | { kind: "link"; path: string; target: string };

/** bubblewrap's options that build the mounts under `root`. Of two mounts at one path, the later wins. */
export function mountOptions(mounts: readonly Mount[], root: string): string[] {
  const byPath = new Map(mounts.map((mount) => [mount.path, mount]));
  const options: string[] = [];
  const placed: Mount[] = [];
  for (const mount of [...byPath.values()].sort((a, b) => a.path.length - b.path.length)) {
    const outer = placed.findLast(({ path }) => contains(path, mount.path));
    if (outer && isShownBy(outer, mount)) continue;
    for (const next of [...anchors(outer, mount), mount]) {
      placed.push(next);
      options.push(...optionsFor(next, root + next.path));
    }
  }
  // Last, since what lies inside them needs its mount point made first.
  const hidden = placed.filter(({ kind }) => kind === "hide");
  return [...options, ...hidden.flatMap(({ path }) => ["--remount-ro", root + path])];
}

function isShownBy(outer: Mount, mount: Mount): boolean {
  if (mount.kind === "link") return outer.kind !== "hide" && outer.kind !== "scratch";
  if (outer.kind === "link") return true;
  return mount.kind === "read" && outer.kind === "read" && !mount.source && !outer.source;
}

/** A mount point cannot be renamed, but a folder above it can, unless it is a mount point too. */
function anchors(outer: Mount | undefined, { path }: Mount): Mount[] {
  if (!outer) return [];
  const between = stepsBetween(outer.path, path).slice(0, -1);
  if (outer.kind === "scratch") return between.slice(0, 1).map((path) => ({ kind: "hide", path }));
  return outer.kind === "write" ? between.map((path) => ({ kind: "write", path })) : [];
}

function optionsFor(mount: Mount, destination: string): string[] {
  switch (mount.kind) {
    case "read":
      return ["--ro-bind", mount.source ?? mount.path, destination];
    case "write":
      return ["--bind", mount.source ?? mount.path, destination];
    case "link":
      return ["--symlink", mount.target, destination];
    default:
      return ["--tmpfs", destination];
  }
}
