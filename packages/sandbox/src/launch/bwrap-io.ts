import type { ChildProcess } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { SandboxError } from "../sandbox-error.ts";
import type { Exit } from "../types.ts";

/** Options travel on descriptor 3, which keeps secrets out of `ps`; bubblewrap answers on 4. */
export const BWRAP_CHANNELS = ["--args", "3", "--info-fd", "4"];

export function encodeOptions(options: readonly string[]): string {
  // A NUL would end the value and start an option of the sender's choosing.
  if (options.some((option) => option.includes("\0"))) {
    throw new SandboxError("refused", "A path or variable holds a NUL character.");
  }
  return `${options.join("\0")}\0`;
}

/** Sends the options, and resolves to the pid of the new PID namespace's first process, if one starts. */
export function handOver(child: ChildProcess, options: string): Promise<number | undefined> {
  if (child.pid === undefined) return Promise.resolve(undefined);
  (child.stdio[3] as Writable).on("error", () => {}).end(options);
  return new Promise((resolve) => {
    let info = "";
    (child.stdio[4] as Readable)
      .on("data", (chunk: Buffer) => {
        const pid = /"child-pid": (\d+)\D/.exec((info += chunk.toString()))?.[1];
        if (pid) resolve(Number(pid));
      })
      .on("error", () => {})
      .on("close", () => resolve(undefined));
  });
}

export function exitOf(child: ChildProcess): Promise<Exit> {
  return new Promise((resolve) => {
    child.once("exit", (code, signal) => resolve({ code, signal }));
    child.once("error", () => resolve({ code: 127, signal: null }));
  });
}
