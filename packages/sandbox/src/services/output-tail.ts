import { StringDecoder } from "node:string_decoder";

export interface OutputTail {
  add(chunk: Buffer): void;
  /** Until the output has `ended`, a character that is still incomplete is held back. */
  read(ended: boolean): { output: string; truncated: boolean };
}

/** Keeps the last `limit` bytes of a stream, cut between characters. */
export function createOutputTail(limit: number): OutputTail {
  let buffer = Buffer.alloc(0);
  let used = 0;
  let total = 0;
  return {
    add(chunk) {
      total += chunk.length;
      if (used + chunk.length > buffer.length) {
        const kept = lastBytes(buffer.subarray(0, used), limit);
        buffer = Buffer.allocUnsafe(2 * (kept.length + chunk.length));
        used = kept.copy(buffer);
      }
      used += chunk.copy(buffer, used);
    },
    read(ended) {
      const kept = buffer.subarray(0, used);
      const bytes = total > limit ? fromWholeCharacter(lastBytes(kept, limit)) : kept;
      const decoder = new StringDecoder();
      const output = ended ? decoder.end(bytes) : decoder.write(bytes);
      if (Buffer.byteLength(output) <= limit) return { output, truncated: total > limit };
      // Each byte that is not UTF-8 has become three.
      return {
        output: fromWholeCharacter(lastBytes(Buffer.from(output), limit)).toString(),
        truncated: true,
      };
    },
  };
}

function lastBytes(bytes: Buffer, count: number): Buffer {
  return bytes.subarray(Math.max(0, bytes.length - count));
}

function fromWholeCharacter(bytes: Buffer): Buffer {
  let start = 0;
  while (start < 3 && ((bytes[start] ?? 0) & 0xc0) === 0x80) start++;
  return bytes.subarray(start);
}
