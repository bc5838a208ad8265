import type { Readable } from "node:stream";
import type { OfferedTool, ToolResult } from "./types.ts";

// One message a line. The stdio server sends its token, the job sends a greeting, and then calls begin.
export type Greeting = { tools: OfferedTool[] };
export type CallRequest = { id: number; name: string; input: Record<string, unknown> };
export type Request = CallRequest | { id: number; cancel: true };
export type Reply = { id: number; result: ToolResult };

/** Agents built on the MCP SDK drop a server once they hold 10 MiB of it unread. */
export const maxMessageBytes = 9 * 2 ** 20;

/** Half a character is replaced, since an agent written in Rust would drop the reply and wait for ever. */
export function encode(message: Greeting | Request | Reply): string {
  const line = `${JSON.stringify(message)}\n`;
  return line.includes("\\ud") ? line.replace(/(\\\\)|\\ud[89a-f]../g, (_, kept) => kept ?? "\ufffd") : line;
}

export function failure(text: string): ToolResult {
  return { content: [{ type: "text", text }], isError: true };
}

/** Destroys the stream at a line longer than `maxBytes()`, or one on which `onLine` throws. */
export function readLines(stream: Readable, maxBytes: () => number, onLine: (line: string) => void): void {
  let parts: Buffer[] = [];
  let size = 0;
  const take = (chunk: Buffer) => {
    for (let start = 0; start < chunk.length && !stream.destroyed;) {
      const newline = chunk.indexOf("\n", start);
      const end = newline === -1 ? chunk.length : newline;
      size += end - start;
      if (size > maxBytes()) throw new Error("A message is too long.");
      parts.push(chunk.subarray(start, end));
      if (newline === -1) return;
      const line = Buffer.concat(parts).toString();
      [parts, size, start] = [[], 0, end + 1];
      onLine(line);
    }
  };
  stream.on("data", (chunk: Buffer) => {
    try {
      take(chunk);
    } catch (error) {
      stream.destroy(error as Error);
    }
  });
}
