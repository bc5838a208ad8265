import type { ContentBlock } from "@modelcontextprotocol/sdk/types.js";
import type { Bounds } from "./bounds.ts";
import type { Program } from "./start-process.ts";

export interface ToolDescription {
  name: string;
  description?: string;
  /** A JSON Schema of type `object`. */
  inputSchema: object;
  readOnly?: boolean;
}

interface WithSecrets {
  /** Values by name. A program gets its own as variables, and all are scrubbed from what any tool returns. */
  secrets?: Record<string, string>;
}

/** A program that reads its input as JSON on stdin and prints its result. */
export interface ProgramTool extends ToolDescription, Program, Bounds, WithSecrets {}

/** A tool that runs in this process. It must settle soon after `signal` aborts. */
export interface FunctionTool extends ToolDescription {
  run(input: never, signal: AbortSignal): Promise<string>;
}

export interface HttpEndpoint {
  url: string;
  headers?: Record<string, string>;
}

/** An existing MCP server, over stdio or streamable HTTP. Its tools are named `<name>.<tool>`. */
export type ToolServer = (Program | HttpEndpoint) &
  Bounds &
  WithSecrets & {
    name: string;
    /** Its own names for the tools that change nothing. What the server says of itself is not believed. */
    readOnly?: readonly string[];
  };

export interface ToolResult {
  content: ContentBlock[];
  structuredContent?: Record<string, unknown>;
  isError?: boolean;
}

export interface ToolRunner {
  /** Describes these tools, starting only their servers; or, with no names, every tool. Throws a `ToolError`. */
  list(names?: readonly string[], signal?: AbortSignal): Promise<ToolDescription[]>;
  /** What is wrong with a call's input, if anything, so that no person is asked about a call that cannot run. */
  check(name: string, input: unknown): Promise<string | undefined>;
  /** Checks the input and runs the tool. Every failure is a result with `isError`; only cancelling throws. */
  call(name: string, input: unknown, signal?: AbortSignal): Promise<ToolResult>;
  /** Cancels open calls and ends every program and server. */
  close(): Promise<void>;
}

/** A program, or one tool of a server. */
export interface Tool {
  description: ToolDescription;
  run(input: unknown, signal: AbortSignal): Promise<ToolResult>;
}
