import type { Condition, Sources } from "./call-rules.ts";

/** The values at a dotted field. Lists on the way are searched item by item. */
export function readField(root: unknown, field: string): unknown[] {
  const found: unknown[] = [];
  collect(root, namesOf(field), 0, found);
  return found;
}

export function readTexts(root: unknown, sources: Sources): string[] {
  const texts: string[] = [];
  for (const source of Array.isArray(sources) ? sources : [sources]) {
    for (const value of readField(root, isText(source) ? source : source.field)) {
      for (const text of Array.isArray(value) ? value : [value]) {
        if (!isText(text)) continue;
        if (isText(source)) texts.push(text);
        else
          for (const [, group] of text.matchAll(compile(source.pattern, "gs")))
            if (isText(group)) texts.push(group);
      }
    }
  }
  return texts;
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

// Plain loops: this runs many times for each update, and `flatMap` is slow.
function collect(parent: unknown, names: string[], depth: number, found: unknown[]): void {
  if (!isObject(parent)) return;
  const value = parent[names[depth]!];
  if (value == null) return;
  if (depth === names.length - 1) found.push(value);
  else if (!Array.isArray(value)) collect(value, names, depth + 1, found);
  else for (const item of value) collect(item, names, depth + 1, found);
}

// Fields and patterns come from harness definitions only, so these stay small.
const split = new Map<string, string[]>();
const compiled = new Map<string, RegExp>();

function namesOf(field: string): string[] {
  let names = split.get(field);
  if (!names) split.set(field, (names = field.split(".")));
  return names;
}

function compile(pattern: string, flags: string): RegExp {
  const key = `${flags}/${pattern}`;
  let expression = compiled.get(key);
  if (!expression) compiled.set(key, (expression = new RegExp(pattern, flags)));
  return expression;
}
