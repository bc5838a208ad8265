import { InvalidArgumentError } from "commander";
import parseDuration from "parse-duration";

/** In milliseconds. A bare 30 is refused, and so is 6m, which is easily meant as months. */
export function parseTimeSpan(text: string): number {
  if (!/^\d+(s|min|h|d|w)$/.test(text))
    throw new InvalidArgumentError("Give a number with s, min, h, d or w, such as 30d.");
  const span = parseDuration(text)!;
  if (span > parseDuration("100y")!) throw new InvalidArgumentError("Give at most 100 years.");
  return span;
}
