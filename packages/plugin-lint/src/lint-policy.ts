import {
  hasErrors,
  type Plugin,
  type Problem,
  readPolicy,
  sortProblems,
  type ToolPolicy,
} from "@oz0/plugin-manifest";
import { buildCatalog } from "./catalog.ts";
import { explainDeadGlob } from "./globs.ts";

export interface PolicyLint {
  findings: Problem[];
  /** Present unless a finding is an error. */
  policy?: ToolPolicy;
}

/** Loads a tenant's tool policy, and warns of each glob that matches no tool of these plugins. */
export function lintPolicy(file: string, plugins: readonly Plugin[]): PolicyLint {
  const reading = readPolicy(file);
  const { policy, problems } = reading;
  const catalog = buildCatalog(plugins);
  const warnings = (["allow", "deny", "requires_approval"] as const).flatMap((list) =>
    (policy[list] ?? []).flatMap((glob, index): Problem[] => {
      const message = explainDeadGlob(glob, catalog);
      return message ? [{ ...reading.locate([list, index]), severity: "warning", message }] : [];
    }),
  );
  const findings = sortProblems([...problems, ...warnings]);
  return hasErrors(problems) ? { findings } : { findings, policy };
}
