import { type Command, forEachChild, parse, type SyntaxNode } from "unbash";
import { findLaunched } from "./launchers.ts";
import { toWord, type Word } from "./words.ts";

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
  let plain = true;

  function readScript(script: string): void {
    budget -= script.length;
    if (budget < 0 || script.includes("\0")) line.unseen = true;
    else visit(parse(script));
  }

  function visit(node: SyntaxNode, depth = 0): void {
    plain &&= isPlain(node);
    if (node.type === "Script" && node.errors?.length) line.unseen = true;
    if (node.type === "Command" && node.name) line.parts.push([toWord(node.name), ...readArgs(node)]);
    if (node.type === "Redirect" && node.target) line.redirects.push(toWord(node.target));
    if (depth < maxDepth) forEachChild(node, (child) => visit(child, depth + 1));
    else line.unseen = true;
  }

  try {
    readScript(text);
    if (plain && !line.unseen && line.parts.length > 0) line.plainParts = [...line.parts];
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

function readArgs(command: Command): Word[] {
  return command.args.map((arg) => (arg.type === "Word" ? toWord(arg) : { value: arg.text, literal: false }));
}

function isPlain(node: SyntaxNode): boolean {
  if (node.type === "Statement") return !node.background;
  if (node.type === "Word") return !node.text.startsWith("~");
  return plainSyntax.has(node.type);
}
