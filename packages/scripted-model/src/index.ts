export { startScriptedModel } from "./start-scripted-model.ts";
export type { ScriptedModel, ScriptedModelOptions } from "./start-scripted-model.ts";
export type { Format, ModelRequest, Reply, ReplyError, Script, ToolCall, Usage } from "./types.ts";
