import { Fault, quote } from "../errors.ts";
import { limits } from "../limits.ts";
import type { ToolCallState } from "../types.ts";
import { hasStrings, isListOf, isObject, isString, type Fields } from "../wire/shapes.ts";

const isContent = hasStrings("type");
const isLocation = hasStrings("path");
const fieldChecks: Record<string, (value: unknown) => boolean> = {
  title: isString,
  name: isString,
  kind: isString,
  status: isString,
  content: (value) => isListOf(value, isContent),
  locations: (value) => isListOf(value, isLocation),
  rawInput: () => true,
  rawOutput: () => true,
  _meta: isObject,
};
const fieldNames = Object.keys(fieldChecks);

/** Checks the types of a call's fields, and removes those that are null, which means unchanged. */
export function readCall<Sent extends Fields>(sent: Sent): Sent & ToolCallState {
  if (!isString(sent.toolCallId)) throw new Fault("sent a tool call without a toolCallId");
  for (const name of fieldNames) {
    const value = sent[name];
    if (value === null) delete sent[name];
    else if (value !== undefined && !fieldChecks[name]!(value)) {
      throw new Fault(`sent a tool call whose ${name} is ${quote(value)}`);
    }
  }
  return sent as Sent & ToolCallState;
}

/** Returns a new state, so that one handed over earlier stays as it was. */
export function mergeCall(known: ToolCallState | undefined, update: ToolCallState): ToolCallState {
  const merged: ToolCallState & Fields = { ...known, toolCallId: update.toolCallId };
  for (const name of fieldNames) {
    const value = update[name as keyof ToolCallState];
    if (value !== undefined) merged[name] = value;
  }
  if (known?._meta && update._meta) merged._meta = mergeMeta(known._meta, update._meta);
  return merged;
}

function mergeMeta(known: Fields, update: Fields): Fields {
  const merged = { ...known, ...update };
  if (Object.keys(merged).length > limits.metaKeys) {
    throw new Fault(`gave a tool call over ${limits.metaKeys} _meta keys`);
  }
  for (const [key, value] of Object.entries(update)) {
    const earlier = Object.hasOwn(known, key) ? known[key] : undefined;
    if (isObject(earlier) && isObject(value)) merged[key] = mergeMeta(earlier, value);
  }
  return merged;
}
