import { hash } from "node:crypto";
import { posix } from "node:path";
import type { Call, ToolKind } from "./call.ts";
import { isObject } from "./fields.ts";

const fileKinds = new Set<ToolKind>(["read", "edit", "delete", "move"]);

/** Equal for calls that one decision covers: never the id, nor a title. */
export function decisionKey(call: Call): string {
  const named = call.command !== undefined || call.paths.length > 0;
  const text = named
    ? JSON.stringify([call.tool, [call.command, call.cwd, call.paths.toSorted()]])
    : JSON.stringify([call.tool, call.input], sortKeys);
  return hash("sha256", text);
}

/**
 * Whether a call is still the one that was decided. What was unknown then cannot have changed:
 * whoever decided knew that it was missing.
 */
export function isSameCall(decided: Call, call: Call): boolean {
  const seenAsCommand = decided.kind === "other" && decided.command !== undefined;
  const sameKind = decided.kind === call.kind || (seenAsCommand && call.kind === "execute");
  if (!sameKind && !decided.kindUnknown) return false;
  if (decided.command !== undefined && call.command !== undefined) {
    return decided.command === call.command && decided.cwd === call.cwd;
  }
  // A search may list what it found as its locations.
  if (!fileKinds.has(call.kind) || decided.paths.length === 0) return true;
  const paths = new Set(decided.paths.map((path) => posix.normalize(path)));
  return call.paths.every((path) => paths.has(posix.normalize(path)));
}

/** The call does not say yet what it runs or which file it touches. */
export function lacksInput(call: Call): boolean {
  if (call.kind === "execute") return call.command === undefined;
  return fileKinds.has(call.kind) && call.paths.length === 0;
}

function sortKeys(_key: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
