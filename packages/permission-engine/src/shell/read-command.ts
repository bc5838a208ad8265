import { type Command, forEachChild, parse, type SyntaxNode } from "unbash";
import { asDashReads, hidesExpansion, isBashOnly, isZshOnly } from "./dialects.ts";
import { findLaunched } from "./launchers.ts";
import { mayExpand, toWord, type Word } from "./words.ts";

export interface CommandLine {
  /** Every command in it, also inside substitutions, `sh -c`, `env` and their like. */
  parts: Word[][];
  /** The files that it redirects to or from. */
  redirects: Word[];
  /** It may run more than `parts` shows. */
  unseen: boolean;
  /** Its own commands, if it only joins programs and arguments with `&&`, `||`, `;` and `|`. */
  plainParts?: Word[][];
}

const maxLength = 1024 * 1024;
const maxDepth = 64;
const maxLaunches = 64;

const plainSyntax = new Set<SyntaxNode["type"]>([
  "Script",
  "Statement",
  "AndOr",
  "Pipeline",
  "Command",
  "Word",
  "Literal",
  "SingleQuoted",
  "DoubleQuoted",
  "Glob",
]);

export function readCommandLine(text: string): CommandLine {
  const line: CommandLine = { parts: [], redirects: [], unseen: false };
  let budget = maxLength;

  /** Adds what the script holds to the line, and says whether it is plain. */
  function readScript(script: string): boolean {
    budget -= script.length;
    if (budget < 0 || script.includes("\0")) {
      line.unseen = true;
      return false;
    }
    const { parts, redirects, unseen, plain, bashOnly } = collect(script);
    // Either shell may run it. What only dash would compute, such as `$b` in `[[ a && $b ]]`, is no program.
    const forDash = bashOnly
      ? collect(asDashReads(script)).parts.filter(
          ([program]) => program?.literal || !/\[\[|\(\(/.test(script),
        )
      : [];
    for (const part of parts.concat(forDash)) line.parts.push(part);
    line.redirects = line.redirects.concat(redirects);
    line.unseen ||= unseen;
    return plain && !unseen;
  }

  try {
    if (readScript(text) && line.parts.length > 0) line.plainParts = [...line.parts];
    let launches = 0;
    // Parts that are added on the way are visited too.
    for (const part of line.parts) {
      if (launches > maxLaunches) break;
      for (const launched of findLaunched(part)) {
        if (launched === "unseen" || ++launches > maxLaunches) line.unseen = true;
        else if ("words" in launched) line.parts.push(launched.words);
        else {
          line.unseen ||= !launched.line.literal;
          readScript(launched.line.value);
        }
      }
    }
  } catch {
    // Nesting too deep for the parser's stack.
    line.unseen = true;
  }
  return line;
}

function collect(script: string) {
  const found = {
    parts: [] as Word[][],
    redirects: [] as Word[],
    unseen: false,
    plain: true,
    bashOnly: false,
  };
  function visit(node: SyntaxNode, depth: number): void {
    found.plain &&= isPlain(node);
    found.bashOnly ||= isBashOnly(node);
    found.unseen ||=
      hidesExpansion(node) || isZshOnly(node) || (node.type === "Script" && Boolean(node.errors?.length));
    if (node.type === "Command" && node.name) found.parts.push([toWord(node.name), ...readArgs(node)]);
    if (node.type === "Redirect" && node.target) found.redirects.push(toWord(node.target));
    if (depth < maxDepth) forEachChild(node, (child) => visit(child, depth + 1));
    else found.unseen = true;
  }
  visit(parse(script), 0);
  return found;
}

function readArgs(command: Command): Word[] {
  return command.args.map((arg) => (arg.type === "Word" ? toWord(arg) : { value: arg.text, literal: false }));
}

function isPlain(node: SyntaxNode): boolean {
  if (node.type === "Statement") return !node.background;
  if (node.type === "Word") return !mayExpand(node);
  return plainSyntax.has(node.type);
}
