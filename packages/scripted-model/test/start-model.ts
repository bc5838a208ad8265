import { onTestFinished } from "vitest";
import { type ScriptedModelOptions, startScriptedModel } from "../src/index.ts";

export async function startModel(options?: ScriptedModelOptions) {
  const model = await startScriptedModel(options);
  onTestFinished(() => model.close());
  return model;
}
