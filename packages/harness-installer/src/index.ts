export { install } from "./install.ts";
export { InstallError, type InstallErrorCode } from "./install-error.ts";
export { findInstallation, listInstallations } from "./installations.ts";
export { createLockfile } from "./npm/create-lockfile.ts";
export { currentPlatform } from "./pin.ts";
export { type ResolvedProgram, resolveProgram } from "./resolve-program.ts";
export type { Installation, InstallOptions, Progress, Source } from "./types.ts";
