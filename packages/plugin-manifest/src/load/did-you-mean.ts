import { distance } from "fastest-levenshtein";

/** ` Did you mean "x"?` when one of `known` is close to what was written; otherwise `fallback`. */
export function didYouMean(written: string, known: Iterable<string>, fallback = ""): string {
  let best: string | undefined;
  let limit = Math.min(3, Math.max(1, Math.ceil(written.length / 3)));
  const word = written.toLowerCase();
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) > limit) continue;
    const edits = distance(word, candidate.toLowerCase());
    if (edits <= limit) [best, limit] = [candidate, edits - 1];
  }
  return best === undefined ? fallback : ` Did you mean ${JSON.stringify(best)}?`;
}
