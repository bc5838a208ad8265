import fc from "fast-check";

export interface JsonSchema {
  type?: string;
  enum?: unknown[];
  anyOf?: JsonSchema[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema | false;
}

// With no colon, leading slash or "..", a text names no host, and no file outside the test's own folders.
const oddText = fc.oneof(
  fc.constantFrom("", " ", "\0", "a\0b", "\ud800", "%", "*", "a/b", "__proto__", "constructor", "-x", "\r\n"),
  fc.constantFrom(250, 300, 5000).map((length) => "x".repeat(length)),
  fc.string({ unit: "binary", maxLength: 12 }).filter((text) => !/:|^\/|\.\./.test(text)),
);
const numbers = fc.oneof(fc.nat(5), fc.constantFrom(-1, 0.5, 1e-320, 1e6, 2 ** 31, 2 ** 53 - 1, 1e308));
const anyJson = fc.anything({ maxDepth: 2, key: oddText, values: [oddText, numbers, fc.constant(null)] });

/**
 * Values that mostly fit a schema, so that they get past its check. `likely` has texts for the fields of those names,
 * which also come with something odd at their end.
 */
export function jsonValues(
  schema: JsonSchema,
  likely: Record<string, string[]>,
  name = "",
): fc.Arbitrary<unknown> {
  return fc.oneof(
    { weight: 30, arbitrary: fitting(schema, likely, name) },
    { weight: 1, arbitrary: anyJson },
  );
}

function fitting(schema: JsonSchema, likely: Record<string, string[]>, name: string): fc.Arbitrary<unknown> {
  const { type, anyOf, items, properties = {}, required = [], additionalProperties } = schema;
  const inner = (part: JsonSchema, partName = name) => jsonValues(part, likely, partName);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (anyOf) return fc.oneof(...anyOf.map((one) => inner(one)));
  if (items) return fc.array(inner(items), { maxLength: 3 });
  if (additionalProperties) return fc.dictionary(oddText, inner(additionalProperties), { maxKeys: 2 });
  switch (type) {
    case "object": {
      // About two optional fields are given at a time, or one of them would nearly always be refused.
      const leftOut = {
        weight: Math.ceil(Object.keys(properties).length / 2),
        arbitrary: fc.constant(undefined),
      };
      const fields = Object.entries(properties).map(([key, part]) => [
        key,
        required.includes(key) ? inner(part, key) : fc.oneof(leftOut, inner(part, key)),
      ]);
      return fc.record(Object.fromEntries(fields));
    }
    case "string": {
      if (!likely[name]) return oddText;
      const known = fc.constantFrom(...likely[name]);
      const extended = fc.tuple(known, fc.constantFrom("", "/"), oddText).map((parts) => parts.join(""));
      return fc.oneof({ weight: 4, arbitrary: known }, extended, oddText);
    }
    case "boolean":
      return fc.boolean();
    case "number":
    case "integer":
      return numbers;
    default:
      return anyJson;
  }
}
