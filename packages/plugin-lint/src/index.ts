export { formatProblem, type Problem } from "@oz0/plugin-manifest";
export { type LintOptions, lintPlugin, type PluginLint } from "./lint-plugin.ts";
export { lintPolicy, type PolicyLint } from "./lint-policy.ts";
export { starterFiles } from "./starter-files.ts";
