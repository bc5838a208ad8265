import type { Reply } from "./types.ts";
import { completeUsage, noUsage } from "./usage.ts";

type Rule = [expected: string, holds: (value: unknown) => boolean];

const isString = (value: unknown) => typeof value === "string";
const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0;
const isObject = (value: unknown) => typeof value === "object" && value !== null && !Array.isArray(value);

const string: Rule = ["a string", isString];
const count: Rule = ["a whole number from 0", isCount];
const object: Rule = ["an object", isObject];
const chunks: Rule = ["a string or a list of strings", (value) => [value].flat().every(isString)];

const replyRules: Record<keyof Reply, Rule> = {
  reasoning: chunks,
  text: chunks,
  toolCalls: ["a list", Array.isArray],
  usage: ["an object or null", (value) => value === null || isObject(value)],
  model: string,
  error: object,
  cutAfter: count,
  hang: [
    '"before-headers", "after-headers" or a number of chunks',
    (value) => value === "before-headers" || value === "after-headers" || isCount(value),
  ],
  delayMs: count,
  paceMs: count,
};
const callRules: Record<string, Rule> = {
  name: string,
  input: ["an object or a string", (value) => isObject(value) || isString(value)],
  id: string,
  namespace: string,
};
const errorRules: Record<string, Rule> = {
  status: [
    "an HTTP status from 400 to 599",
    (value) => isCount(value) && (value as number) >= 400 && (value as number) < 600,
  ],
  message: string,
  code: string,
  headers: object,
};
const usageRules = Object.fromEntries(Object.keys(noUsage).map((field) => [field, count]));

/** Scripts come from JSON too, where a misspelt field would silently test something else. */
export function checkReply(given: Reply | string, place: string): Reply {
  const reply = typeof given === "string" ? { text: given } : given;
  checkFields(reply, replyRules, place);
  reply.toolCalls?.forEach((call, index) =>
    checkFields(call, callRules, `${place}.toolCalls[${index}]`, "name"),
  );
  if (reply.error) checkFields(reply.error, errorRules, `${place}.error`, "status");
  if (reply.usage) {
    checkFields(reply.usage, usageRules, `${place}.usage`);
    const usage = completeUsage(reply.usage);
    if (
      usage.cachedTokens + usage.cacheWriteTokens > usage.inputTokens ||
      usage.reasoningTokens > usage.outputTokens
    ) {
      throw new TypeError(
        `${place}.usage: inputTokens must include the cache's tokens, and outputTokens the reasoning's.`,
      );
    }
  }
  return reply;
}

function checkFields(value: object, rules: Record<string, Rule>, place: string, required?: string) {
  if (!isObject(value)) throw new TypeError(`${place} must be an object, not ${JSON.stringify(value)}.`);
  const fields = new Map(Object.entries(value).filter(([, given]) => given !== undefined));
  if (required && !fields.has(required)) throw new TypeError(`${place} needs "${required}".`);
  for (const [name, given] of fields) {
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!rule)
      throw new TypeError(`${place} has no field "${name}". Use one of: ${Object.keys(rules).join(", ")}.`);
    const [expected, holds] = rule;
    if (!holds(given))
      throw new TypeError(`${place}.${name} must be ${expected}, not ${JSON.stringify(given)}.`);
  }
}
