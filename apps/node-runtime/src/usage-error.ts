export type UsageCode = "Invalid" | "Unauthorized" | "Forbidden" | "NotFound" | "Conflict" | "TooMany";

/** Wrong usage or configuration. The message names the cause and the next step. */
export class UsageError extends Error {
  override name = "UsageError";
  readonly code: UsageCode;

  constructor(message: string, options?: ErrorOptions & { code?: UsageCode }) {
    super(message, options);
    this.code = options?.code ?? "Invalid";
  }
}
