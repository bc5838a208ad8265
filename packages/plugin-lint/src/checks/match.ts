import type { Hook } from "@oz0/plugin-manifest";
import type { Scope } from "../scope.ts";

const typographic = /[“”„‘’–—\u00a0\p{Cf}]/u;
const quoted = /\\.|'[^']*'|"(?:[^"$`\\]|\\.)*"/g;
const shellSyntax = /[|&;<>$`'"\\()\r\n]|\s[~#]|(^|\s)=[^=\s]|\{.*(,|\.\.).*\}|^\s*([~#!{]|\w+(\[|\+?=)|$)/;
const assignment = /^\s*(alias|declare|export|local|readonly|typeset)\s.*=/;
const keyword =
  /^\s*(if|then|elif|else|fi|for|in|while|until|do|done|case|esac|select|function|coproc|time|[{}]|\[\[|\]\])(\s|$)/;

/** A pattern that cannot match turns a guard off. */
export function checkMatch({ match }: Hook, scope: Scope): void {
  for (const [list, explain] of [
    ["command", explainCommand],
    ["paths", explainPath],
  ] as const) {
    for (const [pattern, place] of scope.each(list, match?.[list])) {
      const why = explain(pattern);
      if (why) place.error(why);
      else if (typographic.test(pattern)) {
        place.warn(
          "This holds a curly quote, a long dash or an odd space, which a call would need to hold too. Type plain ones.",
        );
      }
    }
  }
}

function explainCommand(pattern: string): string | undefined {
  const bare = pattern.replace(quoted, "%");
  if (![shellSyntax, assignment, keyword].some((form) => form.test(bare)) && !pattern.includes("\0"))
    return undefined;
  return "This can never match: each part of a command is matched alone. Write one program and its words, without |, &&, ~, {a,b}, redirects, variables or open quotes.";
}

function explainPath(glob: string): string | undefined {
  if (glob.startsWith("!"))
    return "This would match every other path, whatever else the list holds. Give the exception a hook of its own.";
  if (/^~\/|\$\{|^\$HOME\b/.test(glob))
    return "Nothing is expanded in a glob. Write the path from the working directory, or from /.";
  return /\\[\w*]/.test(glob) ? "This can never match. Write / between the parts of a path." : undefined;
}
