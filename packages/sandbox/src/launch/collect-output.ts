import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { Readable } from "node:stream";

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

export interface Output {
  ok: boolean;
  stdout: Buffer;
  stderr: string;
}

/** Feeds a short-lived helper program and gathers what it prints. */
export async function collectOutput(
  child: ChildProcess,
  input?: string | Buffer | Readable,
): Promise<Output> {
  const chunks: Buffer[] = [];
  let size = 0;
  let stderr = "";
  child.stdout?.on("data", (chunk: Buffer) => {
    if ((size += chunk.length) > MAX_OUTPUT_BYTES) child.stdout?.destroy();
    else chunks.push(chunk);
  });
  child.stderr?.on("data", (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-2000)));
  child.stdin?.on("error", () => {});
  if (input instanceof Readable) input.pipe(child.stdin!);
  else child.stdin?.end(input);
  const [code] = await once(child, "close");
  return { ok: code === 0 && size <= MAX_OUTPUT_BYTES, stdout: Buffer.concat(chunks), stderr: stderr.trim() };
}
