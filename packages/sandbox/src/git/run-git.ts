import { spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { collectOutput, type Output } from "../launch/collect-output.ts";
import { findPrograms } from "../launch/find-program.ts";
import type { Repository } from "./find-repository.ts";

export type Git = (args: string[], input?: string | Buffer | Readable) => Promise<Output>;

const CONFIG_VARIABLES =
  /^GIT_(CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_\d+|VALUE_\d+)|EXEC_PATH|COMMITTER_(NAME|EMAIL))$/;

export interface HostGit {
  program: string;
  env: NodeJS.ProcessEnv;
}

export function findGit(userEnv: NodeJS.ProcessEnv, workdir: string): HostGit | undefined {
  const [program] = findPrograms("git", userEnv, workdir);
  // Started from a git hook, we inherit variables that point at another repository or index.
  const kept = Object.entries(userEnv).filter(
    ([name]) => !name.startsWith("GIT_") || CONFIG_VARIABLES.test(name),
  );
  return program ? { program, env: Object.fromEntries(kept) } : undefined;
}

/** Git as the user would run it in `cwd`, with its own check of who owns the repository. */
export function gitIn({ program, env }: HostGit, cwd: string, leading: string[] = []): Git {
  return (args, input) =>
    collectOutput(
      spawn(program, [...leading, ...args], { cwd, env, stdio: [input ? "pipe" : "ignore", "pipe", "pipe"] }),
      input,
    );
}

/** Git for after the agent has run: it takes no repository, hook or monitor from the work tree. */
export function guardedGit(git: HostGit, { root, gitDir }: Repository): Git {
  const settings = ["core.hooksPath=/dev/null", "core.fsmonitor=false", "log.showSignature=false"];
  return gitIn(git, root, [
    `--git-dir=${gitDir}`,
    `--work-tree=${root}`,
    ...settings.flatMap((setting) => ["-c", setting]),
  ]);
}

/** The output of a git command that has to succeed. */
export async function textOf(command: Promise<Output>, encoding: BufferEncoding = "utf8"): Promise<string> {
  const { ok, stdout, stderr } = await command;
  if (!ok) throw new Error(`git failed: ${stderr}`);
  return stdout.toString(encoding);
}
