import type { Finding, HiddenFolders, Mask, Sandbox, SandboxOptions, SandboxProblem } from "./types.ts";

export { SandboxError, type SandboxErrorCode } from "./sandbox-error.ts";
export type * from "./types.ts";

/** The loopback port at which every sandbox reaches `onConnection`. */
export const SERVICE_PORT = 29170;
/** Checks the workdir, recovers `privateFolder`, and opens. A failed start throws `unavailable` with cause and remedy. */
export declare function openSandbox(options: SandboxOptions): Promise<Sandbox>;
/** Does what `close` would have done, after the process that held the sandbox was killed. */
export declare function recoverSandbox(privateFolder: string): Promise<Finding[]>;
/** A trial launch. Resolves to nothing when sandboxes work here. */
export declare function diagnoseSandbox(): Promise<SandboxProblem | undefined>;
/** Throws `bad-options` for a workdir that would expose a hidden folder. */
export declare function checkWorkdir(workdir: string, hidden: HiddenFolders): void;
/** The masked paths that exist, from the workdir up to the git root. */
export declare function findMaskedPaths(workdir: string, masks: readonly Mask[]): string[];
