import { ManifestError, type Problem } from "../light/problem.ts";
import type { ToolPolicy } from "../light/types.ts";
import { policySchema } from "../schema/policy.ts";
import { readText, UnreadableFile } from "./read-text.ts";
import { validate } from "./validate.ts";
import { YamlSource } from "./yaml-source.ts";

/** Loads a tenant's tool policy, or throws a `ManifestError` that lists every problem. */
export function loadPolicy(file: string): ToolPolicy {
  const problems: Problem[] = [];
  try {
    const policy = validate(new YamlSource(file, readText(file), problems), policySchema);
    if (policy && problems.length === 0) return policy;
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    problems.push({ file, line: 1, column: 1, severity: "error", message: `This file ${error.message}` });
  }
  throw new ManifestError(problems);
}
