import { isUtf8 } from "node:buffer";
import { Rejection } from "../call/rejection.ts";
import { outlineJson, type Member } from "./outline.ts";
import { isObject, tryParse, type Json } from "./values.ts";

export interface RequestBody {
  readonly bytes: Buffer;
  /** One character per byte (Latin-1). That decodes many times faster than UTF-8, and all that we read is ASCII. */
  readonly text: string;
  readonly members: readonly Member[];
  readonly json: Json;
}

const MAX_DEPTH = 256;
const MAX_VALUES = 1_000_000;

export function parseRequest(bytes: Buffer): RequestBody {
  const text = bytes.toString("latin1");
  const { members, names, values, depth } = outlineJson(text, MAX_VALUES);
  if (depth > MAX_DEPTH || values > MAX_VALUES) {
    throw new Rejection(
      "too-large",
      `A request may hold ${MAX_VALUES} JSON values, nested ${MAX_DEPTH} deep. Send less.`,
    );
  }
  const json = isUtf8(bytes) ? tryParse(text) : undefined;
  if (!isObject(json)) throw new Rejection("malformed", "The request body must be a JSON object in UTF-8.");
  // Parsers disagree on which of two equal names wins, so the provider could read another request than we checked.
  if (countNames(json) !== names)
    throw new Rejection("malformed", "An object in the request has a name twice.");
  rejectLookalikes(json);
  return { bytes, text, members, json };
}

/** Some servers ignore case in names, and Google takes both camelCase and snake_case. */
export function rejectLookalikes(object: Json): void {
  const names = Object.keys(object);
  if (new Set(names.map((name) => name.toLowerCase().replaceAll("_", ""))).size < names.length) {
    throw new Rejection("malformed", "The request has one field under two spellings.");
  }
}

/** A count that the agent asks for, such as an output limit. */
export function readCount(object: Json, name: string): number | undefined {
  const value = object[name];
  if (value == null) return undefined;
  if (typeof value === "number" && Number.isInteger(value) && value >= 0) return value;
  throw new Rejection("malformed", `${name} must be a whole number, and not negative.`);
}

export function readFlag(object: Json, name: string): boolean {
  const value = object[name] ?? false;
  if (typeof value === "boolean") return value;
  throw new Rejection("malformed", `${name} must be true or false.`);
}

function countNames(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
  let count = Array.isArray(value) ? 0 : children.length;
  for (const child of children) count += countNames(child);
  return count;
}
