export type ToolErrorCode =
  | "NotStarted"
  | "UnknownTool"
  | "InvalidInput"
  | "Failed"
  | "Timeout"
  | "TooLarge"
  | "Cancelled";

/** A program or server gave no result. The message says why, and ends with the last of its stderr. */
export class ToolError extends Error {
  override readonly name = "ToolError";
  readonly code: ToolErrorCode;

  constructor(code: ToolErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** A server turned a request away unread, so it can be sent again in a new session. */
export class SessionExpiredError extends Error {}
