import { readLiteralWords } from "./words.ts";

/** The line that these words hand to a system shell. A `bash` in the workdir is just a program. */
export function readShellLine(words: readonly string[]): string | undefined {
  const [shell = "", flag = "", line] = words;
  const isShell = /^((\/usr(\/local)?)?\/bin\/)?(ba|da|z)?sh$/.test(shell);
  return isShell && /^-l?c$/.test(flag) && words.length === 3 ? line : undefined;
}

/** The line inside `bash -lc LINE`, also when the agent cut off the shell or the outer quotes. */
export function unwrapShell(reported: string): string {
  // A quote directly before another is the seam between two quoted pieces of one word.
  const restored = /^[^'"][^']*'["']/.test(reported) ? readLiteralWords(`'${reported}'`) : undefined;
  const words = restored?.length === 1 ? restored : readLiteralWords(reported);
  if (!words) return reported;
  return (words.length === 1 ? words[0] : readShellLine(words)) ?? reported;
}
