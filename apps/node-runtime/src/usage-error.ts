/** Wrong usage or configuration. The message names the cause and the next step. */
export class UsageError extends Error {
  override name = "UsageError";
}
