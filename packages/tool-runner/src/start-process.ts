import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import { killGroup, killTree, listTree } from "./kill-tree.ts";
import { guardGroups } from "./orphan-guard.ts";
import { ToolError, type ToolErrorCode } from "./tool-error.ts";

export interface Program {
  /** The program and its arguments. No shell reads them. */
  command: readonly string[];
  /** The whole environment: nothing is inherited, not even `PATH`. */
  env: Record<string, string>;
  cwd?: string;
}

export interface RunningProcess {
  stdin: Writable;
  stdout: Readable;
  /** Resolves once the process has ended and its output is read; with an error unless it exited with 0. */
  ended: Promise<ToolError | undefined>;
  /** An error that names the program and ends with the tail of its stderr. */
  explain(code: ToolErrorCode, problem: string): ToolError;
  kill(): void;
  /** Closes stdin, sends SIGTERM after `exitMs`, and kills whatever is left at the exit or `terminateMs` later. */
  stop(grace: { exitMs: number; terminateMs: number }): Promise<void>;
}

const stderrTailBytes = 4096;
const pipeGraceMs = 200;
const running = new Set<number>();

/** Starts a program in a process group of its own, which ends with the program or with this process. */
export function startProcess({ command, env, cwd }: Program): RunningProcess {
  const [file = "", ...args] = command;
  // The guard starts first, so that the program is not left without one while it does.
  guardGroups(running);
  const child = spawnDetached(file, args, { env, cwd });
  const { pid, stdin, stdout, stderr } = child;
  let tail = Buffer.alloc(0);
  let tailIsCut = false;
  stderr.on("data", (chunk: Buffer) => {
    tailIsCut ||= tail.length + chunk.length > stderrTailBytes;
    tail = Buffer.concat([tail, chunk]).subarray(-stderrTailBytes);
  });
  // A program need not read its input.
  stdin.on("error", () => {});

  const explain = (code: ToolErrorCode, problem: string) => {
    // A line cut in two could show the end of a secret, which scrubbing would not recognise.
    const said = (tailIsCut ? tail.toString().replace(/^.*/, "…") : tail.toString()).trim();
    return new ToolError(code, `${file} ${problem}.${said && `\n${said}`}`);
  };

  if (pid !== undefined) track(pid);
  const ended = new Promise<ToolError | undefined>((resolve) => {
    child.on("error", (error) => resolve(notStarted(file, error, cwd)));
    child.on("exit", () => {
      killGroup(pid!);
      untrack(pid!);
      // A daemon that left the group may hold the pipes open for ever.
      const timer = setTimeout(
        () => setImmediate(() => [stdout, stderr].forEach((pipe) => pipe.destroy())),
        pipeGraceMs,
      );
      child.on("close", () => clearTimeout(timer));
    });
    child.on("close", (code, signal) => {
      if (code === 0) resolve(undefined);
      else resolve(explain("Failed", signal ? `was ended by ${signal}` : `exited with code ${code}`));
    });
  });

  const kill = () => {
    if (pid !== undefined && running.has(pid)) killTree(pid);
  };
  const terminate = () => {
    if (pid !== undefined && running.has(pid)) killGroup(pid, "SIGTERM");
  };
  const stop: RunningProcess["stop"] = async ({ exitMs, terminateMs }) => {
    // Once the program has exited, its children can no longer be told from any other process.
    const tree = pid !== undefined && running.has(pid) ? listTree(pid) : [];
    const timers = [setTimeout(terminate, exitMs), setTimeout(kill, exitMs + terminateMs)];
    stdin.end();
    await ended;
    timers.forEach(clearTimeout);
    for (const member of tree) killGroup(member);
  };
  return { stdin, stdout, ended, explain, kill, stop };
}

function spawnDetached(file: string, args: string[], options: Omit<Program, "command">) {
  try {
    const child = spawn(file, args, { ...options, detached: true });
    if (child.stdin) return child;
    child.on("error", () => {});
    throw new Error("this process has too many files open. Raise ulimit -n");
  } catch (error) {
    throw notStarted(file, error as Error, options.cwd);
  }
}

function notStarted(file: string, error: NodeJS.ErrnoException, cwd: string | undefined): ToolError {
  const reasons: Record<string, string> = {
    ENOENT:
      cwd === undefined || existsSync(cwd)
        ? "it was not found. Check the command and the PATH it is given"
        : `its working directory ${cwd} does not exist`,
    EACCES: "it is not executable. Run chmod +x on it, or name its interpreter first in the command",
    // Node's own message would quote the value, which may be a secret.
    ERR_INVALID_ARG_VALUE: "the command is empty, or it or a variable holds a NUL character",
  };
  return new ToolError(
    "NotStarted",
    `Could not start ${file}: ${reasons[error.code ?? ""] ?? error.message}.`,
  );
}

function track(pid: number): void {
  if (running.size === 0) process.on("exit", killAll);
  running.add(pid);
  guardGroups(running);
}

function untrack(pid: number): void {
  running.delete(pid);
  guardGroups(running);
  if (running.size === 0) process.off("exit", killAll);
}

function killAll(): void {
  for (const pid of running) killTree(pid);
}
