import { posix } from "node:path";
import type { Word } from "./words.ts";

/** Something that a program starts: a command, a shell line, or input that cannot be seen. */
export type Launched = { words: Word[] } | { line: Word } | "unseen";

const names = (list: string) => new Set(list.split(" "));

const shells = names("sh bash dash zsh ksh mksh ash fish csh tcsh su runuser script emulate");
const wrappers = names(
  "env sudo doas command builtin exec nohup nice ionice time timeout setsid stdbuf xargs busybox " +
    "strace ltrace unshare nsenter setpriv prlimit chrt taskset flock chroot npx bunx uvx noglob nocorrect repeat -",
);
const takesOperandFirst = names("timeout chrt taskset flock chroot repeat");
const evaluators = names("eval watch trap alias parallel");
const sourcing = names("source .");
const unknownWords: Word = { value: "", literal: false };
const maxLeadingWords = 32;

export function isLauncher(program: string): boolean {
  return program === "find" || [shells, wrappers, evaluators, sourcing].some((set) => set.has(program));
}

/** What a command starts in its turn. It errs towards seeing too much. */
export function findLaunched([first, ...args]: readonly Word[]): Launched[] {
  const program = first ? posix.basename(first.value) : "";
  if (shells.has(program)) return launchedByShell(args);
  if (sourcing.has(program)) return isScriptFile(args[0]) ? [] : ["unseen"];
  if (wrappers.has(program)) return launchedByWrapper(program, args);
  if (evaluators.has(program)) return launchedByEvaluator(program, args);
  if (program !== "find") return [];
  const starts = args.flatMap((arg, index) => (/^-(exec|ok)(dir)?$/.test(arg.value) ? [index + 1] : []));
  if (starts.length > maxLeadingWords) return ["unseen"];
  return starts.map((start) => ({ words: args.slice(start).map(hidePlaceholder) }));
}

function launchedByShell(args: Word[]): Launched[] {
  const flag = args.findIndex((arg) => /^(-[a-zA-Z]*c[a-zA-Z]*|--command)$/.test(arg.value));
  // The line may be any operand: `-o` takes one too, and `sh -c '"$@"' - rm` runs the later ones.
  if (flag >= 0)
    return args
      .slice(flag + 1)
      .filter((arg) => !isOption(arg))
      .map((line) => ({ line }));
  const [script] = args;
  return isScriptFile(script) || script?.value === "--version" ? [] : ["unseen"];
}

function launchedByWrapper(program: string, args: Word[]): Launched[] {
  if (program === "command" && /^-[vV]$/.test(args[0]?.value ?? "")) return [];
  const rest = program === "xargs" ? [...args.map(hidePlaceholder), unknownWords] : args;
  const launched: Launched[] = [];
  let operands = takesOperandFirst.has(program) ? 1 : 0;
  for (const [index, arg] of args.entries()) {
    if (index > maxLeadingWords || /^(-\w*S|--sp)/.test(arg.value)) return [...launched, "unseen"];
    if (isOption(arg) || (program === "env" ? /=/ : /^\w+=/).test(arg.value)) continue;
    // After an option, a word is that option's value or the program: try both.
    const previous = args[index - 1];
    const mayBeValue = previous !== undefined && isOption(previous) && previous.value !== "--";
    if (previous?.value === "-c" || previous?.value === "--command") launched.push({ line: arg });
    launched.push({ words: rest.slice(index) });
    if (!mayBeValue && operands-- === 0) return launched;
  }
  // `sudo -s` and its like start a shell that reads standard input.
  return launched.length === 0 && args.some(isOption) ? ["unseen"] : launched;
}

function launchedByEvaluator(program: string, args: Word[]): Launched[] {
  if (program === "alias" || program === "parallel") return ["unseen"];
  const start = args.findIndex((arg) => !isOption(arg) && !/^[\d.]+$/.test(arg.value));
  const words = start < 0 ? [] : args.slice(start, program === "trap" ? start + 1 : undefined);
  const value = words.map((word) => word.value).join(" ");
  return [{ line: { value, literal: words.every((word) => word.literal) } }];
}

function isScriptFile(word?: Word): boolean {
  return word !== undefined && word.literal && !/^([-+]|\/dev\/|\/proc\/)/.test(word.value);
}

function isOption(word: Word): boolean {
  return word.literal && word.value.startsWith("-");
}

function hidePlaceholder(word: Word): Word {
  return word.value.includes("{}") ? { ...word, literal: false } : word;
}
