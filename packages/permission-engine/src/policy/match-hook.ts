import {
  type CommandPattern,
  type Match,
  matchAnyPart,
  matchesEveryPart,
  readPattern,
} from "../shell/match-command.ts";
import { compileGlobs, type Matcher } from "./globs.ts";
import { compilePaths } from "./match-paths.ts";
import type { Subject } from "./subject.ts";
import type { Hook } from "./types.ts";

export interface CompiledHook {
  hook: Hook;
  coversTool: Matcher;
  /** The strict reading of `match`, for approving. */
  matchesWholly(subject: Subject): boolean;
  /** The broad reading of `match`, for everything else. */
  matchesAnywhere(subject: Subject): Match;
}

export function compileHook(hook: Hook): CompiledHook {
  const patterns = hook.match?.command?.map((text) => requirePattern(text, hook.name));
  const paths = hook.match?.paths && compilePaths(hook.match.paths);
  return {
    hook,
    coversTool: hook.tools ? compileGlobs(hook.tools) : () => true,

    matchesWholly(subject) {
      const { call } = subject;
      if (paths && !paths.every(subject)) return false;
      // The paths that an agent reports for a command say nothing about what else it does.
      if (!patterns) return !paths || (call.kind !== "execute" && call.kind !== "other");
      const line = subject.approvableLine();
      return line !== undefined && matchesEveryPart(line, patterns);
    },

    matchesAnywhere(subject) {
      const results = [patterns && matchCommand(subject, patterns), paths?.any(subject)];
      if (results.includes("no")) return "no";
      return results.includes("maybe") ? "maybe" : "yes";
    },
  };
}

function matchCommand(subject: Subject, patterns: readonly CommandPattern[]): Match {
  const line = subject.line();
  if (line) return matchAnyPart(line, patterns);
  return subject.call.kind === "execute" || subject.call.kindUnknown ? "maybe" : "no";
}

function requirePattern(text: string, hook: string): CommandPattern {
  const pattern = readPattern(text);
  if (pattern) return pattern;
  throw new Error(
    `Hook ${hook}: the pattern ${JSON.stringify(text)} can never match. Each part of a command is ` +
      "matched alone, so write one program and its words, without |, &&, ~, redirects or variables.",
  );
}
