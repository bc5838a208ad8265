import { InvalidArgumentError } from "commander";
import parseDuration from "parse-duration";

/** In milliseconds. A bare 30 is refused, and so is 6m, which is easily meant as months. */
export function parseTimeSpan(text: string): number {
  if (/^\d{1,5}(s|min|h|d|w)$/.test(text)) return parseDuration(text)!;
  throw new InvalidArgumentError("Give a number with s, min, h, d or w, such as 30d.");
}
