import type { Readable } from "node:stream";
import { Fault } from "../errors.ts";
import { inMiB, limits } from "../limits.ts";

const newline = 0x0a;

/**
 * Hands over each line until the stream ends or is destroyed. While a promise from `onLine` is pending nothing
 * is read, so the pipe fills and the writer waits.
 */
export async function readLines(
  stream: Readable,
  onLine: (line: string) => void | Promise<void>,
): Promise<void> {
  let partial: Buffer[] = [];
  let partialBytes = 0;
  for await (const chunk of chunksOf<Buffer>(stream)) {
    const end = chunk.lastIndexOf(newline);
    if (partialBytes + (end < 0 ? chunk.length : chunk.indexOf(newline)) > limits.lineBytes) {
      throw new Fault(`sent a line longer than ${inMiB(limits.lineBytes)}`);
    }
    if (end >= 0) {
      // A newline byte is never part of a character, so whole lines decode safely, and faster together.
      const whole =
        partialBytes > 0 ? Buffer.concat([...partial, chunk.subarray(0, end)]) : chunk.subarray(0, end);
      partial = [];
      partialBytes = 0;
      for (const line of whole.toString().split("\n")) {
        const pending = onLine(line);
        if (pending) await pending;
      }
    }
    if (end + 1 < chunk.length) {
      partial.push(chunk.subarray(end + 1));
      partialBytes += chunk.length - end - 1;
    }
  }
  if (partialBytes > 0) await onLine(Buffer.concat(partial).toString());
}

/** A stream that was destroyed, as when its process is killed, has simply ended. */
export async function* chunksOf<Chunk>(stream: Readable): AsyncGenerator<Chunk> {
  try {
    yield* stream;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  }
}
