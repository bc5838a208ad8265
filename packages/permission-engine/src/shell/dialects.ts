import type { SyntaxNode } from "unbash";

const bashSigns = /\$\[|\$'|\[\[|\]\]|(?<!\$)\(\(|&>/g;
// In arithmetic and in `${…}`, quotes need not stop a substitution.
const quotedSubstitution = /^[^']*'.*(\$\(|`)/s;
// `=rm` is rm's path, and a last backslash is dropped, as is a `}` before a joined line.
const zshWord = /^=[^=]|\}\\\n|(?<!\\)(\\\\)*\\$/;
const zshExpansion = /\$[=~^+]/;

/** Syntax that dash, the usual `sh`, reads too, but as other commands. */
export function isBashOnly(node: SyntaxNode): boolean {
  if (node.type === "Redirect") return node.operator.startsWith("&");
  if (node.type === "ArithmeticExpansion") return node.text.startsWith("$[");
  return node.type === "AnsiCQuoted" || node.type === "TestCommand" || node.type === "ArithmeticCommand";
}

/** Pulls bash's own signs apart, so that the parser reads the script as dash does. */
export function asDashReads(script: string): string {
  return script.replace(
    bashSigns,
    ([first, second]) => first + (first === "(" || first === "&" ? " " : '""') + second,
  );
}

/** Syntax with which zsh runs other commands than the parser finds. */
export function isZshOnly(node: SyntaxNode): boolean {
  switch (node.type) {
    case "Command":
      return /^([{!]|\d+=)/.test(node.name?.text ?? "");
    case "Redirect":
      return node.target?.text.startsWith("!") ?? false;
    case "Word":
      if (zshWord.test(node.text) || (!node.parts && zshExpansion.test(node.text))) return true;
      return /\$\w+\[/.test(node.text) && quotedSubstitution.test(node.text);
    case "Literal":
      return zshExpansion.test(node.text);
    // With an unpaired bracket, it is a command in parentheses.
    case "ArithmeticExpansion":
      return /[[\]{}]/.test(node.text.replace(/\[[^[\]]*\]/g, "").replace(/\{[^{}]*\}/g, ""));
    // Parentheses after a glob may hold a command.
    case "ParameterExpansion":
      return /[^$(]\(/.test(node.text);
    default:
      return node.type === "ExtendedGlob";
  }
}

/** Text that the parser takes as it stands, although a shell expands it. */
export function hidesExpansion(node: SyntaxNode): boolean {
  switch (node.type) {
    case "Word":
      return node.text.includes("$\\\n");
    case "ArithmeticCommand":
      return quotedSubstitution.test(node.body);
    case "ArithmeticExpansion":
      return quotedSubstitution.test(node.text);
    case "ParameterExpansion":
      return node.operation?.type === "Unknown" || quotedSubstitution.test(node.text);
    case "Assignment":
      return (
        quotedSubstitution.test(node.index?.text ?? "") ||
        (node.value.type === "Word" && node.value.text.startsWith("("))
      );
    default:
      return false;
  }
}
