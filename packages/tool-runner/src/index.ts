export type { Bounds } from "./bounds.ts";
export { type RunOptions, runProgram } from "./run-program.ts";
export type { Program } from "./start-process.ts";
export { ToolError, type ToolErrorCode } from "./tool-error.ts";
