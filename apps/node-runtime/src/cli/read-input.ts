import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { UsageError } from "../usage-error.ts";
import { exitCodes } from "./exit-codes.ts";
import { warn } from "./view/output.ts";

const MAX_BYTES = 8 << 20;
const PATIENCE_MS = 1000;

/** Reads `what` from standard input, as UTF-8 or, after a byte-order mark, UTF-16. */
export async function readStdin(what: string): Promise<string> {
  const { isTTY } = process.stdin;
  const notice = `Reading ${what} from standard input, until ${isTTY ? "Ctrl-D" : "it ends"}.`;
  // Some CI systems leave standard input open for good.
  const patience = setTimeout(() => warn(notice), isTTY ? 0 : PATIENCE_MS).unref();
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_BYTES)
      throw new UsageError("Standard input is longer than 8 MiB. Send less.");
    chunks.push(chunk);
  }
  clearTimeout(patience);
  const bytes = Buffer.concat(chunks);
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(
      `Standard input holds bytes that are not UTF-8. Save it as UTF-8, and send ${what} again.`,
    );
  }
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
