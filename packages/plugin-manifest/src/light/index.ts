// What a job needs of a plugin that is already loaded. Nothing here imports zod or yaml.
export { expandBranch, parseGitUrl, whyNotBranch, whyNotRepo } from "./git.ts";
export {
  expandCommand,
  expandEnv,
  expandFiles,
  expandJson,
  expandText,
  findPlaceholders,
  type HarnessPlaceholder,
  harnessPlaceholders,
  mcpPlaceholders,
  type PlaceholderValues,
  probePlaceholders,
  programPlaceholders,
  safeQuotes,
} from "./placeholders.ts";
export {
  formatProblem,
  hasErrors,
  ManifestError,
  type Place,
  type Problem,
  sortProblems,
} from "./problem.ts";
export {
  asksAbout,
  harnessNameOf,
  listsCapability,
  sessionFiles,
  sessionKinds,
  sessionMode,
  whyCannotAsk,
} from "./session.ts";
export { type PluginFile, scanPluginFolder } from "./snapshot.ts";
export type * from "./types.ts";
export * from "./vocabulary.ts";
