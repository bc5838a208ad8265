import { Fault } from "../errors.ts";
import { limits } from "../limits.ts";

export type Fields = Record<string, unknown>;

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isString(value: unknown): value is string {
  return typeof value === "string";
}

export function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

export function isListOf(value: unknown, fits: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.every(fits);
}

export function hasStrings(...names: string[]): (value: unknown) => boolean {
  return (value) => isObject(value) && names.every((name) => isString(value[name]));
}

/** JSON.parse takes any depth, but whoever merges or stores the value would overflow the stack. */
export function checkNesting(value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > limits.nesting) throw new Fault(`sent a message nested over ${limits.nesting} levels deep`);
  for (const key in value) checkNesting((value as Fields)[key], depth + 1);
}

/** A line of brackets takes thirty times its length once parsed, so a long one is counted first. */
export function checkValueCount(line: string): void {
  if (line.length <= limits.values) return;
  let values = 0;
  for (let at = 0, inText = false; at < line.length; at++) {
    const character = line[at];
    if (character === "\\") at++;
    else if (character === '"') inText = !inText;
    else if (inText || (character !== "," && character !== "[" && character !== "{")) continue;
    else if (++values > limits.values) throw new Fault(`sent a message of over ${limits.values} values`);
  }
}

export function fieldsOf(value: unknown): Fields {
  return isObject(value) ? value : {};
}
