import type { AcpSettings, Json, JsonObject } from "./types.ts";

/** The placeholders of hooks, tools and MCP servers. */
export const programPlaceholders = ["plugin", "workdir", "job", "agent"] as const;

/** The placeholders of a harness. */
export const harnessPlaceholders = [
  ...programPlaceholders,
  "model",
  "provider",
  "format",
  "base_url",
  "api_key",
  "state",
  "home",
  "install",
  "ask",
] as const;

/** What `acp.mcp.files` may use besides: `${node} ${mcp_server}` starts the `oz0` server. */
export const mcpPlaceholders = ["node", "mcp_server"] as const;

/** The placeholders that each probe is given. */
export const probePlaceholders = {
  execute: ["command", "workdir"],
  inspect: ["command", "workdir"],
  create: ["path", "new", "workdir"],
  edit: ["new", "path", "old", "workdir"],
  delete: ["path", "workdir"],
  move: ["destination", "path", "workdir"],
  read: ["path", "workdir"],
  search: ["old", "workdir"],
  fetch: ["url", "workdir"],
  repository: ["command", "workdir"],
} as const;

export type HarnessPlaceholder = (typeof harnessPlaceholders)[number];
export type PlaceholderValues = Readonly<Record<string, string | undefined>>;

// `$${` is a literal `${`. A `${` that is never closed is matched too, so that it is reported.
const placeholder = /\$\$\{|\$\{([^${}\n]*)(\}?)/g;

/** Fills in placeholders once: what a value holds is never expanded. Throws on one that has no value. */
export function expandText(
  text: string,
  values: PlaceholderValues,
  escape = (value: string) => value,
): string {
  return text.replace(placeholder, (written, name: string | undefined, close: string) => {
    if (name === undefined) return "${";
    const value = close && Object.hasOwn(values, name) ? values[name] : undefined;
    if (value === undefined)
      throw new Error(`The placeholder ${written} has no value here. Write $\${ for a literal \${.`);
    return escape(value);
  });
}

export function expandCommand(command: readonly string[], values: PlaceholderValues): string[] {
  return command.map((word) => expandText(word, values));
}

/** Expands the strings and the keys of a JSON value. */
export function expandJson(value: JsonObject, values: PlaceholderValues): JsonObject;
export function expandJson(value: Json, values: PlaceholderValues): Json;
export function expandJson(value: Json, values: PlaceholderValues): Json {
  if (typeof value === "string") return expandText(value, values);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => expandJson(item, values));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [expandText(key, values), expandJson(item, values)]),
  );
}

/** Expands variables or headers. A mapping becomes JSON. */
export function expandEnv(env: AcpSettings["env"], values: PlaceholderValues): Record<string, string> {
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, render(value, values)]));
}

/** The text of each of `acp.files`, with values escaped for a quoted string of the format that its extension names. */
export function expandFiles(files: AcpSettings["files"], values: PlaceholderValues): Record<string, string> {
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => [path, render(content, values, escaperFor(path))]),
  );
}

/** Each `${…}` in a text, as written. `name` is undefined when it is never closed. */
export function findPlaceholders(text: string): { written: string; name?: string; index: number }[] {
  return [...text.matchAll(placeholder)]
    .filter(([, name]) => name !== undefined)
    .map(({ 0: written, 1: name, 2: close, index }) => ({ written, name: close ? name : undefined, index }));
}

/** The quotes between which a placeholder is safe in this file; none when values go in as they are. */
export function safeQuotes(path: string): string {
  if (/\.(jsonc?|json5|toml|ya?ml)$/i.test(path)) return '"';
  return /\.[cm]?[jt]s$/i.test(path) ? "\"'`" : "";
}

function render(value: string | JsonObject, values: PlaceholderValues, escape?: (value: string) => string) {
  return typeof value === "string"
    ? expandText(value, values, escape)
    : JSON.stringify(expandJson(value, values));
}

function escaperFor(path: string): ((value: string) => string) | undefined {
  const quotes = safeQuotes(path);
  if (quotes === "") return undefined;
  // JSON's escapes hold in all four formats. TOML and YAML forbid a few more characters than JSON does.
  const more = quotes === '"' ? /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g : /['`${]/g;
  return (value) =>
    JSON.stringify(value)
      .slice(1, -1)
      .replace(more, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
