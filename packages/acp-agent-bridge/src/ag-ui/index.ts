export { agUiBackend, type AgUiOptions } from "./ag-ui-backend.ts";
export type { AgUiEvent } from "./events.ts";
export { readRun } from "./read-run.ts";
export { readFailure, sendRequest } from "./send-request.ts";
export { type ToolCall, ToolCalls, type ToolFields, type ToolPresenter } from "./tool-calls.ts";
export { Translator } from "./translator.ts";
