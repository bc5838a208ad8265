import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { UsageError } from "../usage-error.ts";
import { exitCodes } from "./action.ts";

const MAX_BYTES = 8 << 20;

export async function readStdin(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_BYTES)
      throw new UsageError(`Standard input is longer than ${MAX_BYTES >> 20} MiB. Send less.`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Reads a line at the terminal without showing it. */
export async function readHidden(question: string): Promise<string> {
  const silent = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: process.stdin, output: silent, terminal: true });
  process.stderr.write(question);
  const answer = await new Promise<string>((resolve) => {
    lines.once("line", resolve).once("close", () => resolve(""));
    lines.once("SIGINT", () => process.exit(exitCodes.cancelled));
  });
  lines.close();
  process.stderr.write("\n");
  return answer;
}
