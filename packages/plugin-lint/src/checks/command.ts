import type { Scope } from "../scope.ts";
import { checkPlaceholders } from "./placeholders.ts";

const interpreter = /^(node|python[\d.]*|ruby|perl|(ba|z)?sh)$/;
const relativeScript = /^[\w.][\w./-]*\.([cm]?[jt]s|py|rb|pl|sh)$/;

/** Checks a command's placeholders, and the files of the plugin that it names. */
export function checkCommand(command: string[] | undefined, known: readonly string[], scope: Scope): void {
  checkPlaceholders(command, known, scope);
  for (const [index, word] of command?.entries() ?? []) {
    const path = /^(?:--[\w-]+=)?\$\{plugin\}\/([^$]+)$/.exec(word)?.[1];
    // After -c comes a line for a shell, in which only the shell knows where the path ends.
    if (path && command![index - 1] !== "-c")
      scope.at(index).requirePath(path, index === 0 ? "program" : undefined);
  }
  if (command && /^[\w.-]+ /.test(command[0]!)) {
    scope
      .at(0)
      .warn("No shell splits this into words. Give the program and each argument as items of the list.");
  }
}

/** The script of `[node, a.mjs]`, which is looked for in the folder that the command starts in. */
export function findRelativeScript([program = "", script = ""]: string[] = []): string | undefined {
  return interpreter.test(program) && relativeScript.test(script) ? script : undefined;
}
