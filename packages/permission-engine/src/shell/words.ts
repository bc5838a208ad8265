import { parse, type Word as SyntaxWord, type WordPart } from "unbash";

export interface Word {
  value: string;
  /** False when the shell computes it: it may then become any number of any words. */
  literal: boolean;
}

const plainWord = /^[\w@%+=:,./\u0080-\uffff-]+$/;

export function toWord(word: SyntaxWord): Word {
  return { value: word.value, literal: !mayExpand(word) && (word.parts ?? []).every(isLiteral) };
}

/** A tilde, or braces: bash expands more of them than the parser marks, such as `{\r,x}`. */
export function mayExpand({ text, parts }: SyntaxWord): boolean {
  if (text.startsWith("~")) return true;
  if (!text.includes("{")) return false;
  const unquoted = parts?.map((part) => (part.type === "Literal" ? part.text : "")).join("") ?? text;
  const signs = unquoted.replace(/\\./gs, "");
  return signs.includes("{") && /,|\.\./.test(signs.slice(signs.indexOf("{"), signs.lastIndexOf("}") + 1));
}

/** A command line in which a shell reads exactly these words. */
export function quoteWords(words: readonly string[]): string {
  return words
    .map((word, index) =>
      plainWord.test(word) && !(index === 0 && word.includes("="))
        ? word
        : `'${word.replaceAll("'", `'\\''`)}'`,
    )
    .join(" ");
}

/** The words of a line that is one program with literal arguments, and nothing else. */
export function readLiteralWords(line: string): string[] | undefined {
  const words = readSoleCommand(line)?.map(toWord);
  return words?.every((word) => word.literal) ? words.map((word) => word.value) : undefined;
}

/** As `readLiteralWords`, but only in the notation that all shells read alike: plain or single-quoted. */
export function readPlainWords(line: string): string[] | undefined {
  const words = readSoleCommand(line);
  const isPlain = ({ text }: SyntaxWord) => plainWord.test(text.replace(/'[^']*'/g, "_"));
  return words?.every(isPlain) ? words.map((word) => word.value) : undefined;
}

function readSoleCommand(line: string): SyntaxWord[] | undefined {
  const { commands, errors } = parse(line);
  const [statement] = commands;
  if (errors?.length || commands.length !== 1 || !statement || statement.background) return undefined;
  const { command } = statement;
  if (command.type !== "Command" || !command.name || command.prefix.length > 0) return undefined;
  const words = [command.name, ...command.suffix];
  return words.every((word) => word.type === "Word") ? words : undefined;
}

function isLiteral(part: WordPart): boolean {
  if (part.type === "DoubleQuoted") return part.parts.every(isLiteral);
  return part.type === "Literal" || part.type === "SingleQuoted" || part.type === "AnsiCQuoted";
}
