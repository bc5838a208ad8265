import { spawn } from "node:child_process";
import { delimiter, isAbsolute } from "node:path";
import { WorkdirError } from "../errors.ts";
import { contains } from "../paths.ts";

/** A git directory of our own for the workdir `root`. Git never reads the workdir's config or hooks. */
export interface Store {
  root: string;
  folder: string;
  signal?: AbortSignal;
}

export interface GitOptions {
  /** Defaults to the store's own folder, for commands that need no files. */
  workTree?: string;
  env?: Record<string, string | undefined>;
}

const timeoutMinutes = 10;
const maxOutputBytes = 256 * 1024 * 1024;

/** Runs git with these records as its input, and returns the records of its output. Both end in NUL. */
export async function git(
  store: Store,
  args: string[],
  options: GitOptions & { input?: string[] } = {},
): Promise<string[]> {
  return (await gitBytes(store, args, options)).toString("latin1").split("\0").filter(Boolean);
}

export async function gitBytes(
  store: Store,
  args: string[],
  options: GitOptions & { input?: string[] } = {},
): Promise<Buffer> {
  const { child, done } = startGit(store, args, options);
  const chunks: Buffer[] = [];
  let size = 0;
  child.stdout.on("data", (chunk: Buffer) => {
    if ((size += chunk.length) <= maxOutputBytes) chunks.push(chunk);
    else child.emit("error", new Error("its output is over 256 MiB"));
  });
  child.stdin.end(toRecords(options.input ?? []));
  await done;
  return Buffer.concat(chunks);
}

export function toRecords(records: string[]): Buffer {
  return Buffer.from(records.map((record) => `${record}\0`).join(""), "latin1");
}

export function startGit(
  { root, folder, signal }: Store,
  args: string[],
  { workTree = folder, env }: GitOptions,
) {
  signal?.throwIfAborted();
  // An agent could leave a program named git wherever PATH leads into the workdir.
  const path = process.env.PATH?.split(delimiter).filter(
    (entry) => isAbsolute(entry) && !contains(root, entry),
  );
  const child = spawn("git", args, {
    cwd: workTree,
    env: {
      PATH: path?.join(delimiter) || undefined,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_DIR: folder,
      GIT_WORK_TREE: workTree,
      ...env,
    },
    // Ctrl-C at a terminal must not break the checkpoint that ends a cancelled turn.
    detached: true,
  });
  let stderr = "";
  child.stderr.on("data", (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-1000)));
  child.stdin.on("error", () => {});

  const done = new Promise<void>((resolve, reject) => {
    let failure: unknown;
    const stop = (reason: unknown) => {
      failure ??= reason;
      if (child.pid !== undefined) child.kill("SIGKILL");
    };
    const failed = (why: string) =>
      new WorkdirError("GitFailed", `git ${args[0]} failed for ${root}: ${why}`);
    const abort = () => stop(signal?.reason);
    const timer = setTimeout(
      () => stop(failed(`it took over ${timeoutMinutes} minutes`)),
      timeoutMinutes * 60_000,
    );
    signal?.addEventListener("abort", abort);
    child.on("error", (error: NodeJS.ErrnoException) => {
      stop(
        failed(
          error.code === "ENOENT" ? "git was not found. Checkpoints need it, so install it." : error.message,
        ),
      );
    });
    child.on("close", (code) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      if (code === 0 && failure === undefined) resolve();
      else reject(failure ?? failed(stderr.trim() || `exit code ${code}`));
    });
  });
  return { child, done };
}
