import { outlineJson } from "@oz0/llm-proxy/basics";
import { UsageError } from "./usage-error.ts";

const MAX_DEPTH = 100;
const MAX_VALUES = 1_000_000;

/** Call it before parsing: a megabyte of brackets takes thirty of memory, and overflows the stack of whatever stores it. */
export function checkJson(text: string): string {
  const { depth, values } = outlineJson(text, MAX_VALUES);
  if (depth > MAX_DEPTH) throw new UsageError(`JSON may be nested ${MAX_DEPTH} levels deep. Flatten it.`);
  if (values > MAX_VALUES) throw new UsageError(`JSON may hold ${MAX_VALUES} values. Send less.`);
  return text;
}
