import { finished, type Readable } from "node:stream";
import { Fault } from "../errors.ts";
import { inMiB, limits } from "../limits.ts";

const newline = 0x0a;

/**
 * Hands over each line until the stream ends or is destroyed. While a promise from `onLine` is pending nothing
 * is read, so the pipe fills and the writer waits.
 */
export function readLines(stream: Readable, onLine: (line: string) => void | Promise<void>): Promise<void> {
  const splitter = new LineSplitter();
  return new Promise((resolve, reject) => {
    let lines: string[] = [];
    let next = 0;
    let busy = false;
    let ended = false;

    // Callbacks, because iterating a stream costs more than answering a request.
    function pump(): void {
      if (busy) return;
      busy = true;
      try {
        for (;;) {
          while (next < lines.length) {
            const pending = onLine(lines[next++]!);
            if (pending) return void pending.then(goOn, fail);
          }
          const chunk: Buffer | null = stream.destroyed ? null : stream.read();
          if (chunk === null && !ended) break;
          lines = chunk === null ? splitter.takeRest() : splitter.split(chunk);
          next = 0;
          if (chunk === null && lines.length === 0) return resolve();
        }
        busy = false;
      } catch (error) {
        fail(error);
      }
    }
    function goOn(): void {
      busy = false;
      pump();
    }
    function fail(error: unknown): void {
      stream.destroy();
      reject(error);
    }

    stream.on("readable", pump);
    finished(stream, { writable: false }, (error) => {
      if (error && !wasDestroyed(error)) return reject(error);
      ended = true;
      pump();
    });
  });
}

class LineSplitter {
  #partial: Buffer[] = [];
  #partialBytes = 0;

  split(chunk: Buffer): string[] {
    const end = chunk.lastIndexOf(newline);
    if (this.#partialBytes + (end < 0 ? chunk.length : chunk.indexOf(newline)) > limits.lineBytes) {
      throw new Fault(`sent a line longer than ${inMiB(limits.lineBytes)}`);
    }
    // A newline byte is never part of a character, so whole lines decode safely, and faster together.
    const lines = end < 0 ? [] : this.#take(chunk, end).split("\n");
    if (end + 1 < chunk.length) {
      this.#partial.push(chunk.subarray(end + 1));
      this.#partialBytes += chunk.length - end - 1;
    }
    return lines;
  }

  takeRest(): string[] {
    return this.#partialBytes > 0 ? [this.#take(Buffer.alloc(0), 0)] : [];
  }

  #take(chunk: Buffer, end: number): string {
    if (this.#partialBytes === 0) return chunk.toString("utf8", 0, end);
    this.#partialBytes = 0;
    return Buffer.concat([...this.#partial.splice(0), chunk.subarray(0, end)]).toString();
  }
}

/** A stream that was destroyed, as when its process is killed, has simply ended. */
export function wasDestroyed(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "ERR_STREAM_PREMATURE_CLOSE";
}
