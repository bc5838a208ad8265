import { isUtf8 } from "node:buffer";
import { SandboxError } from "../sandbox-error.ts";

const MAX_READ_BYTES = 10 * 1024 * 1024;
// A sparse file can be endless at no cost to whoever made it.
const MAX_SKIPPED_BYTES = 1024 * 1024 * 1024;

/** `count` lines from line `first`, with their endings. Memory follows the range, not the file. */
export async function readLineRange(
  chunks: AsyncIterable<Buffer>,
  { path, first, count }: { path: string; first: number; count: number },
): Promise<string> {
  const toSkip = { lines: first - 1 };
  const toTake = { lines: count };
  const taken: Buffer[] = [];
  let size = 0;
  let skipped = 0;
  for await (const chunk of chunks) {
    const start = advance(chunk, 0, toSkip);
    const end = advance(chunk, start, toTake);
    if ((skipped += start) > MAX_SKIPPED_BYTES) {
      throw new SandboxError(
        "refused",
        `Line ${first} lies more than ${MAX_SKIPPED_BYTES / 2 ** 30} GiB into ${path}. Read it with a command.`,
      );
    }
    if ((size += end - start) > MAX_READ_BYTES) {
      throw new SandboxError(
        "refused",
        `${path} is over the ${MAX_READ_BYTES / 2 ** 20} MiB that one read may return. Ask for a range of lines.`,
      );
    }
    if (end > start) taken.push(chunk.subarray(start, end));
    if (toTake.lines <= 0) break;
  }
  const bytes = Buffer.concat(taken);
  // An agent writes back what it read, so a lossy reading would damage the file.
  if (!isUtf8(bytes))
    throw new SandboxError("refused", `${path} is not UTF-8 text. Convert or read it with a command.`);
  return bytes.toString();
}

/** Moves past as many of the remaining lines as the chunk holds, and returns the new offset. */
function advance(chunk: Buffer, from: number, remaining: { lines: number }): number {
  let offset = from;
  for (; remaining.lines > 0; remaining.lines--) {
    offset = chunk.indexOf(0x0a, offset) + 1;
    if (offset === 0) return chunk.length;
  }
  return offset;
}
