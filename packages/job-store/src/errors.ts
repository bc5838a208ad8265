export type StoreErrorCode =
  | "Unusable"
  | "Unreachable"
  | "NewerFormat"
  | "LeaseLost"
  | "Elsewhere"
  | "SecretUnreadable";

export class StoreError extends Error {
  override name = "StoreError";
  readonly code: StoreErrorCode;

  constructor(code: StoreErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function closedError(): StoreError {
  return new StoreError("Unusable", "The store is closed.");
}
