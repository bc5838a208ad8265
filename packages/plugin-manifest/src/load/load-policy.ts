import { hasErrors, ManifestError, type Place, type Problem } from "../light/problem.ts";
import type { ToolPolicy } from "../light/types.ts";
import { policySchema } from "../schema/policy.ts";
import { readText, UnreadableFile } from "./read-text.ts";
import { validate } from "./validate.ts";
import { type Path, YamlSource } from "./yaml-source.ts";

/** A policy as far as it could be read, for tools that check it further. */
export interface PolicyReading {
  /** Lacks whatever is in error: never apply it while `problems` holds an error. */
  policy: ToolPolicy;
  problems: Problem[];
  locate(path: Path): Place;
}

/** Loads a tenant's tool policy, or throws a `ManifestError` that lists every problem. */
export function loadPolicy(file: string): ToolPolicy {
  const { policy, problems } = readPolicy(file);
  if (hasErrors(problems)) throw new ManifestError(problems);
  return policy;
}

export function readPolicy(file: string): PolicyReading {
  const problems: Problem[] = [];
  const start = { file, line: 1, column: 1 };
  let source: YamlSource | undefined;
  try {
    source = new YamlSource(file, readText(file), problems);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    problems.push({ ...start, severity: "error", message: `This file ${error.message}` });
  }
  const root = source?.tree?.value;
  // Applying what a failed save left behind would lift every restriction.
  if (root instanceof Map && root.size === 0) {
    source?.report(start, "This file is empty. For a policy that restricts nothing, write deny: [].");
  }
  const policy = (source && validate(source, policySchema)) ?? { deny: [], requires_approval: [] };
  return { policy, problems, locate: (path) => source?.locate(path) ?? start };
}
