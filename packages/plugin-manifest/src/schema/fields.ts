import * as z from "zod/mini";
import { durationPattern, readDuration } from "../duration.ts";
import type { JsonObject } from "../light/types.ts";
import { toolKinds } from "../light/vocabulary.ts";

/** Matches text, or says what it must be. */
export function matching(pattern: RegExp, expected: string) {
  return z
    .string()
    .check(z.regex(pattern, { error: (issue) => `must be ${expected}, not ${quote(issue.input)}.` }));
}

/** A key that is left out or left blank means `empty`. Only for fields where that grants nothing. */
function orEmpty<T extends z.ZodMiniType>(schema: T, empty: () => unknown) {
  return z.prefault(
    z.pipe(
      z.transform((value: unknown) => value ?? empty()),
      schema,
    ),
    empty,
  );
}

export const listOf = <T extends z.ZodMiniType>(item: T) => orEmpty(z.array(item), () => []);
export const someOf = <T extends z.ZodMiniType>(item: T) => z.array(item).check(z.minLength(1));
export const mapOf = <T extends z.ZodMiniType>(key: z.ZodMiniString<string>, value: T) =>
  orEmpty(z.record(key, value), () => ({}));
export const section = <T extends z.core.$ZodLooseShape>(shape: T) =>
  orEmpty(z.strictObject(shape), () => ({}));

/** A rule across a mapping's fields, reported at `key`. */
export function rule<T>(key: string, message: string, holds: (value: T) => boolean) {
  return z.refine<T>(holds, { path: key ? [key] : [], error: message });
}

export function quote(value: unknown): string {
  const written = JSON.stringify(value) ?? "nothing";
  return written.length > 80 ? `${written.slice(0, 79)}…` : written;
}

export const text = z.string().check(z.minLength(1));
export const description = z.optional(
  z.pipe(
    z.transform((value: unknown) => value ?? ""),
    z.string(),
  ),
);
export const flag = z._default(z.boolean(), false);
export const kind = z.enum(toolKinds);
export const jsonObject = z.record(z.string(), z.unknown()) as unknown as z.ZodMiniType<JsonObject>;
export const textOrMapping = z.union([z.string(), jsonObject]);

// No dots, since a dot parts a plugin or harness from its tool.
export const name = matching(/^[A-Za-z0-9][\w-]{0,63}$/, "a name of up to 64 letters, digits, _ and -");
export const variableName = matching(/^[A-Za-z_]\w*$/, "a variable name of letters, digits and _");
// Each further star multiplies the time that a failed match takes.
export const glob = matching(
  /^(?!!|([^*]*\*){5})\S{1,200}$/,
  'one name or glob, such as "*.execute", with no leading ! and at most four *',
);
export const hostPath = matching(/^~?\//, "a path that starts with / or ~/");

export const command = someOf(z.string()).check(
  z.refine((words) => words[0] !== "", "must start with a program."),
);

export const relativePath = text.check(
  z.refine((path) => !/^(\/|~\/|[a-z]:)|[\\\0]|(^|\/)\.\.(\/|$)|^[./]*$/i.test(path), {
    error: (issue) =>
      `must be a relative path with / between its parts and no "..", not ${quote(issue.input)}.`,
  }),
);

const npmPin =
  /^npm:(@[a-zA-Z\d][\w.-]*\/)?[a-zA-Z\d][\w.-]*@\d+\.\d+\.\d+(-[a-zA-Z\d.-]+)?(\+[a-zA-Z\d.-]+)?$/;
const pypiPin =
  /^pypi:[a-zA-Z\d][\w.-]*(\[[\w.,-]+\])?==(\d+!)?\d+(\.\d+)*((a|b|rc)\d+)?(\.post\d+)?(\.dev\d+)?(\+[a-zA-Z\d.]+)?$/;

export const pin = z.string().check(
  z.refine((text) => npmPin.test(text) || pypiPin.test(text), {
    error: (issue) =>
      `must pin one exact version, as npm:name@1.2.3 or pypi:name==1.2.3, not ${quote(issue.input)}.`,
  }),
);

export const webAddress = z
  .string()
  .check(
    z.refine(
      (url) => /^https?:\/\//.test(url) && URL.canParse(url),
      "must be an http:// or https:// address.",
    ),
  );

export const duration = z.pipe(
  z.pipe(
    matching(durationPattern, "a duration with its unit, such as 30s, 5m or 1h30m"),
    z.transform((written) => readDuration(written)!),
  ),
  // Node's timers fire at once when set for longer than 24.8 days.
  z.number().check(z.refine((ms) => ms > 0 && ms <= 24 * 86_400_000, "must be between 1ms and 24d.")),
);
