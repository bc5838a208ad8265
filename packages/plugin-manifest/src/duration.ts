import parseDuration from "parse-duration";

export const durationPattern =
  /^(\d{1,10}(\.\d{1,6})? ?(ms|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?) ?){1,5}$/;

/** Milliseconds, or undefined unless the text is a duration with its unit, such as `1h30m`. */
export function readDuration(text: string): number | undefined {
  // The pattern comes first because parse-duration skips what it does not understand.
  return durationPattern.test(text) ? Math.round(parseDuration(text) ?? 0) : undefined;
}
