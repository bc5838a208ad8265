import { setFlagsFromString } from "node:v8";

/** For a process that runs one command, in which optimising code that is merely warm costs more than it saves. */
export function tuneV8(): void {
  // Node's own compiled code is of no use once a flag has changed, so what most commands need is loaded first.
  for (const name of ["child_process", "crypto", "fs/promises", "timers/promises", "tty"]) require(name);
  // Optimising undici's HTTP parser takes 200 ms, and the process cannot exit before that has ended.
  setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
  // Or the code cache would lose whatever a long job has not run since its start.
  setFlagsFromString("--no-flush-bytecode");
  // Later versions have a cheap middle tier, and no such flag.
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--interrupt-budget=1000000");
}
