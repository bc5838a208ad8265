import { mkdirSync, rmSync } from "node:fs";
import { confineSetup, type Needs } from "./confinement.ts";
import { JobFailure } from "../failure.ts";
import type { Run } from "../run.ts";

const TIMEOUT_MS = 60_000;
const MAX_STDERR = 2000;

/** Runs a harness's `acp.setup` to its end. The agent never starts on a home that is half prepared. */
export async function runSetup(
  run: Run,
  needs: Pick<Needs, "folders" | "readOnly">,
  argv: string[],
  env: Record<string, string>,
): Promise<void> {
  rmSync(needs.folders.setup, { recursive: true, force: true });
  mkdirSync(needs.folders.setup);
  const place = await confineSetup(run, needs);
  const child = place.spawn(argv, env);
  const kill = () => void child.kill();
  let stalled = false;
  const deadline = setTimeout(() => ((stalled = true), kill()), TIMEOUT_MS);
  run.stopped.addEventListener("abort", kill);
  try {
    run.stopped.throwIfAborted();
    let stderr = "";
    child.stderr.on("data", (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-MAX_STDERR)));
    child.stdout.resume();
    child.stdin.end();
    const { code } = await child.exited;
    run.stopped.throwIfAborted();
    if (code === 0) return;
    const how = stalled ? `had not ended after ${TIMEOUT_MS / 1000} s` : "failed";
    const message = `The acp.setup program of ${run.spec.harness.name} ${how}, so the agent was not started.\n${stderr}`;
    throw new JobFailure(stalled ? "HarnessStalled" : "HarnessExited", message.trim());
  } finally {
    clearTimeout(deadline);
    run.stopped.removeEventListener("abort", kill);
    await child.kill();
    await place.close();
  }
}
