import type { SyntaxNode } from "unbash";

const bashSigns = /\$\[|\$'|\[\[|\]\]|(?<!\$)\(\(|&>/g;
// In arithmetic and in `${…}`, quotes need not stop a substitution.
const quotedSubstitution = /^[^']*'.*(\$\(|`)/s;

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
