import * as z from "zod/mini";
import { describeIssue, expectedTypes, nameField } from "./describe-issue.ts";
import type { Path, YamlSource } from "./yaml-source.ts";
import { plainValue, type Tree } from "./yaml-tree.ts";

interface Fault {
  path: Path;
  message: string;
  /** The types that would have fitted. */
  expected: string[];
  isKey?: boolean;
}

/**
 * Checks the value at `base` and reports what is wrong with it. It then cuts the wrong parts out and gives
 * what is left, if that can stand, so that one mistake does not hide the others from later checks.
 */
export function validate<T>(source: YamlSource, schema: z.core.$ZodType<T>, base: Path = []): T | undefined {
  const tree = source.find(base);
  let isReported = false;
  while (tree) {
    // Compiling a parser costs more than it saves on a few small files.
    const result = z.safeParse(schema, plainValue(tree), { error: describeIssue, jitless: true });
    if (result.success) return result.data;
    const faults = listFaults(result.error.issues, base);
    if (faults.filter((fault) => retype(source.find(fault.path), fault)).length > 0) continue;
    for (const { path, message, isKey } of isReported ? [] : faults) {
      source.report(
        isKey ? source.locateKey(path) : source.locate(path),
        `${nameField(path)}${/^[A-Z]/.test(message) ? ":" : ""} ${message}`,
      );
    }
    isReported = true;
    if (!cutOut(source, faults, base)) break;
  }
  return undefined;
}

function listFaults(issues: readonly z.core.$ZodIssue[], base: Path): Fault[] {
  return issues.flatMap((issue): Fault[] => {
    const path = [...base, ...issue.path];
    if (issue.code === "unrecognized_keys") {
      const messages = issue.message.split("\n");
      return issue.keys.map((key, index) => ({
        path: [...path, key],
        message: messages[index] ?? issue.message,
        expected: [],
        isKey: true,
      }));
    }
    if (issue.code === "invalid_union") {
      // The one form of the right type is the one that was meant.
      const meant = issue.errors.filter((errors) => expectedTypes(errors).length === 0);
      if (meant.length === 1) return listFaults(meant[0]!, path);
      return [{ path, message: issue.message, expected: expectedTypes(issue.errors.flat()) }];
    }
    const expected = issue.code === "invalid_type" ? [issue.expected] : [];
    return [{ path, message: issue.message, expected, isKey: issue.code === "invalid_key" }];
  });
}

/** YAML guesses a scalar's type from its looks. Where the field wants another, this reads what was typed as that. */
function retype(tree: Tree | undefined, { path, expected }: Fault): boolean {
  const typed = tree?.typed;
  if (!tree || typed === undefined) return false;
  if (tree.value === null && !["env", "headers", "files"].includes(String(path.at(-2)))) return false;
  if (expected.includes("string")) tree.value = typed;
  else if (expected.includes("number") && /^\d{1,15}(\.\d+)?$/.test(typed)) tree.value = Number(typed);
  else if (expected.includes("boolean") && /^(true|yes|on|false|no|off)$/i.test(typed))
    tree.value = /^(true|yes|on)$/i.test(typed);
  else return false;
  tree.typed = undefined;
  return true;
}

/** Removes each faulty value, or whatever lacks one. False when that would be the whole. */
function cutOut(source: YamlSource, faults: Fault[], base: Path): boolean {
  const doomed = new Set<Tree | undefined>();
  const parents = new Set<Tree>();
  for (let { path } of faults) {
    while (!source.find(path)) path = path.slice(0, -1);
    if (path.length <= base.length) return false;
    doomed.add(source.find(path));
    for (const depth of path.keys()) source.find(path.slice(0, depth))!.wasCut = true;
    parents.add(source.find(path.slice(0, -1))!);
  }
  for (const parent of parents) {
    if (Array.isArray(parent.value)) parent.value = parent.value.filter((item) => !doomed.has(item));
    else if (parent.value instanceof Map)
      parent.value = new Map([...parent.value].filter(([, item]) => !doomed.has(item)));
  }
  return true;
}
