import type { Readable } from "node:stream";
import { wasDestroyed } from "./read-lines.ts";

const tailLength = 2000;

/** Drains stderr, so that the agent never blocks on it, and keeps the end for error messages. */
export function collectDiagnostics(stderr: Readable, listener?: (text: string) => void) {
  let tail = "";
  function add(text: string): void {
    tail = (tail + text.slice(-tailLength)).slice(-tailLength);
    listener?.(text);
  }
  async function drain(): Promise<void> {
    try {
      for await (const text of stderr.setEncoding("utf8")) add(text);
    } catch (error) {
      if (!wasDestroyed(error)) throw error;
    }
  }
  return { add, drained: drain(), tail: () => tail.trim() };
}
