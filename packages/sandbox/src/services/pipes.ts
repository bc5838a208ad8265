import { spawn } from "node:child_process";
import { constants, openSync, readSync, unlinkSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { collectOutput } from "../launch/collect-output.ts";
import { orNothing } from "../paths.ts";
import { SandboxError } from "../sandbox-error.ts";

const BATCH = 64;
const MAX_PIPE_BYTES = 1024 * 1024;

export interface Pipe {
  /** For the child; the caller closes it. */
  writeEnd: number;
  /** Delivers what has been written so far, without waiting for the writers to close. */
  drain(): void;
}

/**
 * Node gives a child sockets, on which `echo > /dev/stderr` fails, and two of them, which loses the order of its output.
 * Named pipes have neither fault. They are made in batches, since each `mkfifo` is a process.
 */
export function createPipes(folder: string): (onData: (chunk: Buffer) => void) => Promise<Pipe> {
  let opened = 0;
  let batch: Promise<void>;
  const pathOf = (index: number) => join(folder, `pipe-${index}`);

  async function makeBatch(from: number): Promise<void> {
    const paths = Array.from({ length: BATCH }, (_, offset) => pathOf(from + offset));
    const env = { PATH: "/usr/bin:/bin:/run/current-system/sw/bin" };
    const { ok, stderr } = await collectOutput(spawn("mkfifo", paths, { env }));
    if (!ok) throw new SandboxError("refused", `A terminal's output pipe could not be made (${stderr}).`);
  }

  return async (onData) => {
    const index = opened++;
    if (index % BATCH === 0) batch = makeBatch(index);
    await batch;
    const readEnd = openSync(pathOf(index), constants.O_RDONLY | constants.O_NONBLOCK);
    const writeEnd = openSync(pathOf(index), constants.O_WRONLY);
    unlinkSync(pathOf(index));
    const reader = new Socket({ fd: readEnd, readable: true, writable: false })
      .on("data", onData)
      .on("error", () => {});
    return {
      writeEnd,
      drain() {
        if (reader.destroyed) return;
        const rest = Buffer.allocUnsafe(MAX_PIPE_BYTES);
        onData(rest.subarray(0, orNothing(() => readSync(readEnd, rest)) ?? 0));
      },
    };
  };
}
