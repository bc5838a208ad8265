import type { Run } from "./run.ts";

export async function holdWorkdir(run: Run, work: () => Promise<void>): Promise<void> {
  run.stopped.throwIfAborted();
  await work();
}
