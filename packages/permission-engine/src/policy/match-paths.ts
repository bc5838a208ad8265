import { posix } from "node:path";
import { lacksInput } from "../calls/compare-calls.ts";
import type { Match } from "../shell/match-command.ts";
import { compileGlobs, foldersOf } from "./globs.ts";
import { isInside, isResolvable } from "./paths.ts";
import type { Subject } from "./subject.ts";

export interface PathMatcher {
  /** For approving: the call names paths, and each matches under all its names. */
  every(subject: Subject): boolean;
  /** For refusing: some name of some path matches, or lies in a folder that does. */
  any(subject: Subject): Match;
}

const maxCommandWords = 2000;
// These links lead elsewhere for the agent than for us.
const ownToProcess = /^\/proc\/[^/]+\/(task\/\d+\/)?(cwd|root|fd)\//;

export function compilePaths(written: readonly string[]): PathMatcher {
  const globs = written.map((glob) => glob.replace(/^\.\//, "").replace(/\/$/, "/**"));
  const matchesInside = compileGlobs(globs);
  const matchesOutside = compileGlobs(globs.filter((glob) => !isInside(glob)));
  const isApproved = (name: string) => (isInside(name) ? matchesInside(name) : matchesOutside(name));
  const isCovered = compileGlobs(globs.flatMap((glob) => [glob, `${glob}/**`]));
  const folders = globs.flatMap(foldersOf);
  const searchMayReach = compileGlobs(folders);
  // A file is deleted far more often than a folder, and behind `**` the two look alike.
  const removalMayReach = compileGlobs(folders.filter((folder) => !folder.includes("**")));

  return {
    every: ({ call, paths }) =>
      call.paths.length > 0 && call.paths.every((path) => paths.names(path).every(isApproved)),

    any(subject) {
      const { call, paths } = subject;
      const inCommand = findPathsInCommand(subject);
      const names = [...call.paths, ...inCommand.paths].flatMap((path) => paths.names(path));
      if (names.some(isCovered)) return "yes";
      if (inCommand.unseen || lacksInput(call) || !call.paths.every(isResolvable)) return "maybe";
      if (names.some((name) => ownToProcess.test(name))) return "maybe";
      if (call.kindUnknown && names.length === 0) return "maybe";
      if (call.kind !== "search" && call.kind !== "delete" && call.kind !== "move") return "no";
      const mayReach = call.kind === "search" ? searchMayReach : removalMayReach;
      const holdsMatch = (name: string) => name === "." || paths.isAboveWorkdir(name) || mayReach(name);
      return names.length === 0 || names.some(holdsMatch) ? "maybe" : "no";
    },
  };
}

/** Any word may be a path. What the program then opens by itself is beyond a rule's sight. */
function findPathsInCommand(subject: Subject): { paths: string[]; unseen: boolean } {
  const line = subject.line();
  if (!line) return { paths: [], unseen: false };
  const words = [...line.parts.flat(), ...line.redirects];
  if (words.length > maxCommandWords) return { paths: [], unseen: true };
  const values = new Set(words.flatMap(({ value }) => [value, value.slice(value.indexOf("=") + 1)]));
  const { cwd = "/" } = subject.call;
  const moves = line.parts.some(([program]) => /^(cd|pushd)$/.test(program?.value ?? ""));
  return {
    paths: [...values].map((value) => (posix.isAbsolute(value) ? value : `${cwd}/${value}`)),
    unseen: line.unseen || moves || words.some((word) => !word.literal),
  };
}
