/**
 * Puts the words of a command line in the order that the commands take: `--tenant acme job list` reads as naturally
 * as `job list --tenant acme`, and `help job diff` as `job diff --help`.
 */
export function arrangeWords(words: string[]): string[] {
  let start = 0;
  while (/^--(json$|tenant$|tenant=)/.test(words[start] ?? "")) start += words[start] === "--tenant" ? 2 : 1;
  const rest = words.slice(start);
  if (rest[0] === "help") return [...rest.slice(1), "--help"];
  // They go before the command's own flags, since the later of two counts.
  const firstFlag = rest.findIndex((word) => /^-./.test(word));
  return rest.toSpliced(firstFlag < 0 ? rest.length : firstFlag, 0, ...words.slice(0, start));
}
