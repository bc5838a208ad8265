import type { Condition, Sources } from "./call-rules.ts";

/** The values at a dotted field. Lists on the way are searched item by item. */
export function readField(root: unknown, field: string): unknown[] {
  let values = [root];
  for (const key of field.split(".")) {
    values = values.flat().flatMap((value) => (isObject(value) && value[key] != null ? [value[key]] : []));
    if (values.length === 0) break;
  }
  return values;
}

export function readTexts(root: unknown, sources: Sources): string[] {
  return [sources].flat().flatMap((source) => {
    if (typeof source === "string") return readField(root, source).flat().filter(isText);
    const pattern = compile(source.pattern, "gs");
    return readTexts(root, source.field).flatMap((text) =>
      Array.from(text.matchAll(pattern), (match) => match[1]).filter(isText),
    );
  });
}

/** With `unfinished`, a field that has not arrived yet counts as a match. */
export function meets(root: unknown, condition: Condition, unfinished = false): boolean {
  return Object.entries(condition).every(([field, wanted]) => {
    const values = readField(root, field);
    if (values.length === 0) return unfinished;
    return values.some((value) =>
      typeof wanted === "boolean" ? value === wanted : isText(value) && matchWhole(wanted, value),
    );
  });
}

export function matchWhole(pattern: string, text: string): RegExpExecArray | null {
  return compile(`^(?:${pattern})$`, "s").exec(text);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

// Patterns come from harness definitions only, so this stays small.
const compiled = new Map<string, RegExp>();

function compile(pattern: string, flags: string): RegExp {
  const key = `${flags}/${pattern}`;
  let expression = compiled.get(key);
  if (!expression) compiled.set(key, (expression = new RegExp(pattern, flags)));
  return expression;
}
