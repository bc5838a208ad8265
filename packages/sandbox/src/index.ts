export { checkWorkdir } from "./check-workdir.ts";
export { diagnoseSandbox } from "./launch/diagnose-sandbox.ts";
export { isPublicAddress } from "./network/is-public-address.ts";
export { SERVICE_PORT } from "./network/ports.ts";
export { openSandbox } from "./open-sandbox.ts";
export { SandboxError, type SandboxErrorCode } from "./sandbox-error.ts";
export { recoverSandbox } from "./settle.ts";
export type * from "./types.ts";
export { findMaskedPaths } from "./view/masks.ts";
