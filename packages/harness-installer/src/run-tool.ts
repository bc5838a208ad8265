import { stripVTControlCharacters } from "node:util";
import { execa } from "execa";
import { InstallError } from "./install-error.ts";
import { missingTool } from "./missing-tool.ts";

interface ToolOptions {
  cwd: string;
  /** Completes "Could not …". */
  purpose: string;
  signal?: AbortSignal;
  /** Sees each line of stderr, and returns true for one that does not belong in an error. */
  consume?: (line: string) => boolean;
}

const linesKept = 20;

/** Runs npm or uv with the user's environment, which holds their registry and proxy settings. */
export async function runTool(tool: "npm" | "uv", args: string[], options: ToolOptions): Promise<void> {
  const { cwd, purpose, signal, consume } = options;
  const child = execa(tool, args, {
    cwd,
    stdin: "ignore",
    stdout: "ignore",
    buffer: false,
    reject: false,
    cancelSignal: signal,
    forceKillAfterDelay: 1000,
  });
  let tail: string[] = [];
  for await (const line of child.iterable({ from: "stderr" })) {
    if (!consume?.(line)) tail = [...tail, stripVTControlCharacters(line)].slice(-linesKept);
  }
  const result = await child;
  signal?.throwIfAborted();
  if (result.code === "ENOENT") throw missingTool(tool, purpose);
  if (result.failed) {
    throw new InstallError(
      "InstallFailed",
      `Could not ${purpose}:\n${tail.join("\n") || result.shortMessage}`,
    );
  }
}
