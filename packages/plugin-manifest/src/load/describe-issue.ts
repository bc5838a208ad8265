import type * as z from "zod/mini";
import { quote } from "../schema/fields.ts";
import { didYouMean } from "./did-you-mean.ts";
import type { Path } from "./yaml-source.ts";

const typeNames: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list, such as [a, b]",
  object: "a mapping of keys to values",
  record: "a mapping of keys to values",
};

/** Words an issue so that it goes on from the field's name. Unknown keys get a line each. */
export function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is missing.";
  if (issue.input === null) return "has no value. Give it one, or remove it.";
  switch (issue.code) {
    case "invalid_type":
      return mustBe([issue.expected], issue.input);
    case "invalid_union":
      return mustBe(expectedTypes(issue.errors.flat()), issue.input);
    case "invalid_key":
      return issue.issues[0]?.message;
    case "invalid_value": {
      const known = issue.values.map(String);
      const hint = typeof issue.input === "string" ? didYouMean(issue.input, known) : "";
      return `cannot be ${quote(issue.input)}.${hint || ` Choose from: ${known.join(", ")}.`}`;
    }
    case "unrecognized_keys": {
      const known = Object.keys((issue.inst as z.core.$ZodObject)._zod.def.shape ?? {});
      const listing = ` The keys here are: ${known.join(", ")}.`;
      return issue.keys.map((key) => `is not a known key.${didYouMean(key, known, listing)}`).join("\n");
    }
    case "too_small":
      if (issue.origin === "string" || issue.origin === "array") return "cannot be empty.";
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`;
    case "too_big":
      return `is past the limit of ${issue.maximum}.`;
    default:
      return "is not valid.";
  }
}

/** The types that these issues wanted of the value itself. */
export function expectedTypes(issues: readonly z.core.$ZodIssue[]): string[] {
  return issues.flatMap((issue) =>
    issue.code === "invalid_type" && issue.path.length === 0 ? [issue.expected] : [],
  );
}

/** `harnesses[0].acp.env` */
export function nameField(path: Path): string {
  const steps = path.map((step) =>
    typeof step === "number" ? `[${step}]` : `.${String(step).slice(0, 80)}`,
  );
  return steps.join("").replace(/^\./, "") || "The file";
}

function mustBe(types: string[], input: unknown): string {
  if (types.length === 0) return "has none of the forms that it can take.";
  const found = Array.isArray(input) ? "a list" : typeof input === "object" ? "a mapping" : quote(input);
  return `must be ${types.map((type) => typeNames[type] ?? type).join(" or ")}, not ${found}.`;
}
