import { type Bounds, resolveBounds } from "./bounds.ts";
import { type Program, startProcess } from "./start-process.ts";
import { ToolError } from "./tool-error.ts";

export interface RunOptions extends Program, Bounds {
  /** Written to stdin as one line of JSON. */
  input: unknown;
  signal?: AbortSignal;
}

/**
 * Runs a program and returns its stdout. Throws a `ToolError` unless it exits with 0 within its bounds.
 * Either way, the program and its children have been killed by then.
 */
export async function runProgram({ input, signal, ...options }: RunOptions): Promise<string> {
  if (signal?.aborted) throw new ToolError("Cancelled", `${options.command[0]} was cancelled.`);
  const { timeoutMs, maxOutputBytes } = resolveBounds(options);
  const line = `${JSON.stringify(input ?? null)}\n`;
  const program = startProcess(options);

  let stopped: ToolError | undefined;
  const stop = (code: ToolError["code"], problem: string) => {
    stopped ??= program.explain(code, problem);
    program.kill();
  };
  const cancel = () => stop("Cancelled", "was cancelled");
  const timer = setTimeout(() => stop("Timeout", `did not finish within ${timeoutMs / 1000} s`), timeoutMs);
  signal?.addEventListener("abort", cancel);

  const chunks: Buffer[] = [];
  let size = 0;
  program.stdout.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size <= maxOutputBytes) chunks.push(chunk);
    else stop("TooLarge", `printed more than ${maxOutputBytes} bytes`);
  });
  program.stdin.end(line);

  const failure = await program.ended;
  clearTimeout(timer);
  signal?.removeEventListener("abort", cancel);
  if (stopped ?? failure) throw stopped ?? failure;
  return new TextDecoder().decode(Buffer.concat(chunks));
}
