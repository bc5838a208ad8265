import { runInNewContext } from "node:vm";
import type { Field, FieldValue } from "@oz0/job-store";
import { fromJSONSchema } from "zod";
import { UsageError } from "../../usage-error.ts";
import { isNumbered } from "./choices.ts";

const MAX_LENGTH = 1 << 20;
const PATTERN_TIMEOUT_MS = 1000;

/** The value of an answer, which may be typed as text whatever the field's type. Throws if it does not fit. */
export function readAnswer(field: Field, given: FieldValue): FieldValue {
  if (String(given).length > MAX_LENGTH)
    throw new UsageError(`An answer may have ${MAX_LENGTH >> 20} MiB. Name a file instead.`);
  const value = convert(field, given);
  const { pattern, ...limits } = field.limits ?? {};
  const { error } = fromJSONSchema({ ...limits, type: field.type, items: {} }).safeParse(value);
  if (error) throw new UsageError(`That answer does not fit. ${error.issues[0]!.message}.`);
  if (pattern !== undefined && !matches(String(pattern), String(value)))
    throw new UsageError(`That answer does not fit. It must match ${pattern}`);
  return value;
}

// The agent wrote the pattern, and it may take for ever.
function matches(pattern: string, text: string): boolean {
  try {
    return runInNewContext(
      "new RegExp(pattern).test(text)",
      { pattern, text },
      { timeout: PATTERN_TIMEOUT_MS },
    );
  } catch {
    throw new UsageError("The agent's pattern for this answer cannot be checked. Deny the question.");
  }
}

function convert(field: Field, given: FieldValue): FieldValue {
  if (field.type === "array") {
    const parts = typeof given === "string" ? splitChoices(field, given) : [given].flat().map(String);
    return [...new Set(parts.map((part) => choose(field, part)))];
  }
  if (typeof given !== "string") return field.choices ? choose(field, String(given)) : given;
  if (field.type === "string") return field.choices ? choose(field, given) : given;
  const word = given.trim().toLowerCase();
  if (field.type === "boolean") {
    if (/^(y|yes|true|n|no|false)$/.test(word)) return /^[yt]/.test(word);
    throw new UsageError("Answer yes or no.");
  }
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(word)) return Number(word);
  throw new UsageError(`Answer with a ${field.type === "integer" ? "whole " : ""}number, in digits.`);
}

function splitChoices({ choices = [] }: Field, text: string): string[] {
  if (choices.some(({ value, label }) => value === text || label === text)) return [text];
  return text.split(",").filter((part) => part.trim() !== "");
}

/** By its value, its label or its place in the list, in that order. */
function choose({ choices = [] }: Field, text: string): string {
  const loosely = (name?: string) => name?.trim().toLowerCase();
  const choice =
    choices.find(({ value }) => value === text) ??
    choices.find(({ value }) => loosely(value) === loosely(text)) ??
    choices.find(({ label }) => loosely(label) === loosely(text)) ??
    (isNumbered(choices) && /^\s*\d+\s*$/.test(text) ? choices[Number(text) - 1] : undefined);
  if (choice) return choice.value;
  throw new UsageError(`Choose from: ${choices.map(({ value }) => value).join(", ")}.`);
}
