import { spawn } from "node:child_process";
import { realpathSync } from "node:fs";
import { delimiter, dirname, isAbsolute } from "node:path";
import { WorkdirError } from "./errors.ts";
import { attempt, contains } from "./paths.ts";

export interface SpawnOptions {
  cwd: string;
  env: Record<string, string | undefined>;
  /** The folder that an agent can write. */
  root: string;
  /** What an error says git failed for. */
  subject: string;
  signal?: AbortSignal;
}

export type GitProcess = ReturnType<typeof spawnGit>;

const timeoutMinutes = 10;
const maxOutputBytes = 256 * 1024 * 1024;

export function spawnGit(args: string[], { cwd, env, root, subject, signal }: SpawnOptions) {
  signal?.throwIfAborted();
  // An agent could leave a program named git wherever PATH leads into the workdir.
  const path = process.env.PATH?.split(delimiter).filter(
    (entry) => isAbsolute(entry) && !leadsInto(root, entry),
  );
  const child = spawn("git", args, {
    cwd,
    env: { ...env, PATH: path?.join(delimiter) || undefined },
    // Ctrl-C at a terminal must not break the checkpoint that ends a cancelled turn.
    detached: true,
  });
  let stderr = "";
  child.stderr.on("data", (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-1000)));
  child.stdin.on("error", () => {});

  let failure: unknown;
  const stop = (reason: unknown) => {
    failure ??= reason;
    // The whole group, since a transport's helper would keep the pipes open.
    if (child.pid !== undefined) attempt(() => process.kill(-child.pid!, "SIGKILL"));
  };
  const done = new Promise<void>((resolve, reject) => {
    const failed = (why: string) =>
      new WorkdirError("GitFailed", `git ${args[0]} failed for ${subject}: ${why}`);
    const abort = () => stop(signal?.reason);
    const timer = setTimeout(
      () => stop(failed(`it took over ${timeoutMinutes} minutes`)),
      timeoutMinutes * 60_000,
    );
    signal?.addEventListener("abort", abort);
    child.on("error", (error: NodeJS.ErrnoException) => {
      stop(failed(error.code === "ENOENT" ? "git was not found. Install it." : error.message));
    });
    child.on("close", (code) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      if (code === 0 && failure === undefined) resolve();
      else reject(failure ?? failed(stderr.trim() || `exit code ${code}`));
    });
  });
  return { child, done, stop };
}

/** A signal that aborts with `outer`, or on demand. */
export function withAbort(outer?: AbortSignal): { signal: AbortSignal; abort: (reason: unknown) => void } {
  const own = new AbortController();
  const signal = outer ? AbortSignal.any([outer, own.signal]) : own.signal;
  return { signal, abort: (reason) => own.abort(reason) };
}

/** Gives git its whole input, and returns its whole output. */
export async function exchange({ child, done }: GitProcess, input?: Buffer): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  child.stdout.on("data", (chunk: Buffer) => {
    if ((size += chunk.length) <= maxOutputBytes) chunks.push(chunk);
    else child.emit("error", new Error("its output is over 256 MiB"));
  });
  child.stdin.end(input);
  await done;
  return Buffer.concat(chunks);
}

/** Whether a path passes through the folder, under any of the folder's names. */
function leadsInto(folder: string, path: string): boolean {
  if (contains(folder, attempt(() => realpathSync.native(path)) ?? path)) return true;
  return dirname(path) !== path && leadsInto(folder, dirname(path));
}
