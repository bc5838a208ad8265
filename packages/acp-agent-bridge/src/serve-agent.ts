import type { Readable, Writable } from "node:stream";
import type { Backend } from "./backend.ts";
import { answerHandshake } from "./handshake.ts";
import { Outbox } from "./outbox.ts";

export interface ServeOptions {
  /** Default: standard input. */
  input?: Readable;
  /** Default: standard output, to which nothing else may write. */
  output?: Writable;
  /** Ends the service as if the editor had gone away. */
  signal?: AbortSignal;
}

/** Serves a backend as an ACP agent. Resolves when the editor has gone and every session has been closed. */
export async function serveAgent(backend: Backend, options: ServeOptions = {}): Promise<void> {
  const { input = process.stdin, output = process.stdout, signal } = options;
  const hangUp = () => input.destroy();
  output.on("error", hangUp);
  signal?.addEventListener("abort", hangUp);
  if (signal?.aborted) return;

  const outbox = new Outbox(output);
  const handshake = await answerHandshake(backend, input, outbox);
  if (!handshake) return;
  const { connectAgent } = await import("./connect-agent.ts");
  await connectAgent(backend, input, outbox, handshake);
  outbox.flush();
}
