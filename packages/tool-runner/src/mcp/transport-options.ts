import type { ToolError } from "../tool-error.ts";

export interface TransportOptions {
  maxMessageBytes: number;
  /** Ends the connection, and fails every open request with this error. */
  fail: (error: ToolError) => void;
}
