export type SandboxErrorCode = "unavailable" | "bad-options" | "refused" | "not-found";

/**
 * `unavailable`: this host cannot run a sandbox. `bad-options`: a path or host cannot be used.
 * `refused` and `not-found`: the answer to one file or terminal call.
 */
export class SandboxError extends Error {
  override readonly name = "SandboxError";
  readonly code: SandboxErrorCode;

  constructor(code: SandboxErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
