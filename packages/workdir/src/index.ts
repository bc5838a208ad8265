export { WorkdirError, type WorkdirErrorCode } from "./errors.ts";
export { openWorkdir } from "./open-workdir.ts";
export type { Changes, FileChange, Lock, LockHolder, LockOptions, Turn, Undone, Workdir } from "./types.ts";
