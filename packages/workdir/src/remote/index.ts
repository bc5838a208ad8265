export type { Remote } from "./access.ts";
export { cloneRepository } from "./clone.ts";
export { commitPatch, pushCommit } from "./deliver.ts";
