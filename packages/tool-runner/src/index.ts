export type { Bounds } from "./bounds.ts";
export { createToolRunner, type ToolRunnerOptions } from "./create-tool-runner.ts";
export { type RunOptions, runProgram } from "./run-program.ts";
export { createScrubber, type Scrub } from "./scrub.ts";
export type { Program } from "./start-process.ts";
export { ToolError, type ToolErrorCode } from "./tool-error.ts";
export type {
  FunctionTool,
  HttpEndpoint,
  ProgramTool,
  ToolDescription,
  ToolResult,
  ToolRunner,
  ToolServer,
} from "./types.ts";
