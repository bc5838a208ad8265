import { posix } from "node:path";
import { type CommandLine, readCommandLine } from "./read-command.ts";
import type { Word } from "./words.ts";

/** `maybe`: the rule cannot see what it needs. */
export type Match = "yes" | "maybe" | "no";

/** Words. A lone `*` stands for any number of words, and within a word for any text. */
export type CommandPattern = readonly string[];

/** Undefined unless the text is one plain command: a pattern is matched against each part alone. */
export function readPattern(text: string): CommandPattern | undefined {
  const [part, ...others] = readCommandLine(text).plainParts ?? [];
  return others.length === 0 ? part?.map((word) => word.value) : undefined;
}

/** For approving: every part is, word for word, one of the patterns. */
export function matchesEveryPart(line: CommandLine, patterns: readonly CommandPattern[]): boolean {
  const isListed = (part: Word[]) => patterns.some((pattern) => matchesExactly(part, pattern));
  return line.plainParts?.every(isListed) ?? false;
}

/** For refusing: some part starts like a pattern, whatever the program's path or the options between. */
export function matchAnyPart(line: CommandLine, patterns: readonly CommandPattern[]): Match {
  const some = (guess: boolean) =>
    line.parts.some((part) => patterns.some((pattern) => resembles(part, pattern, guess)));
  if (some(false)) return "yes";
  return line.unseen || some(true) ? "maybe" : "no";
}

function matchesExactly(words: readonly Word[], pattern: CommandPattern): boolean {
  // reached[n]: the words so far can have used up n words of the pattern.
  let reached = passStars(pattern, [true]);
  for (const word of words) {
    const next: boolean[] = [];
    for (const [at, wanted] of pattern.entries()) {
      if (!reached[at]) continue;
      if (wanted === "*") next[at] = true;
      else if (word.literal && matchesWord(word.value, wanted)) next[at + 1] = true;
    }
    reached = passStars(pattern, next);
  }
  return reached[pattern.length] === true;
}

/** With `guess`, a computed word is taken to be whatever the pattern still needs. */
function resembles(words: readonly Word[], pattern: CommandPattern, guess: boolean): boolean {
  // Most commands are told apart by their program alone.
  const [program] = words;
  if (
    program?.literal &&
    pattern[0] !== undefined &&
    pattern[0] !== "*" &&
    !matchesProgram(program, pattern[0])
  )
    return false;
  let reached = passStars(pattern, [true]);
  for (const [index, word] of words.entries()) {
    if (reached[pattern.length] || reached.length === 0) break;
    if (guess && !word.literal && mayExpandTo(word, pattern)) return true;
    const isOptionOrValue = [word, words[index - 1]].some((each) => each?.value.startsWith("-"));
    const next: boolean[] = [];
    for (const [at, wanted] of pattern.entries()) {
      if (!reached[at]) continue;
      if (wanted === "*" || (at > 0 && (isOptionOrValue || wanted.startsWith("-")))) next[at] = true;
      const same = at === 0 ? matchesProgram(word, wanted) : matchesWord(word.value, wanted);
      if (same) next[at + 1] = true;
    }
    reached = passStars(pattern, next);
  }
  return reached[pattern.length] === true;
}

/** `src/*.ts` cannot become `push`; a variable can become anything. */
function mayExpandTo({ value }: Word, pattern: CommandPattern): boolean {
  if (value === "" || /[$`~{([?]/.test(value)) return true;
  const glob = posix.basename(value);
  return pattern.some(
    (wanted) => wanted !== "*" && (wanted.includes("*") || matchesWord(posix.basename(wanted), glob)),
  );
}

function matchesProgram(word: Word, wanted: string): boolean {
  return (
    matchesWord(word.value, wanted) ||
    (!wanted.includes("*") && posix.basename(word.value) === posix.basename(wanted))
  );
}

function passStars(pattern: CommandPattern, reached: boolean[]): boolean[] {
  for (const [at, wanted] of pattern.entries()) if (reached[at] && wanted === "*") reached[at + 1] = true;
  return reached;
}

function matchesWord(text: string, wanted: string): boolean {
  if (!wanted.includes("*")) return text === wanted;
  const [head = "", ...pieces] = wanted.split("*");
  const tail = pieces.pop() ?? "";
  let at = head.length;
  for (const piece of pieces) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.startsWith(head) && text.endsWith(tail) && at <= text.length - tail.length;
}
