import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { openStore, type Store } from "../../src/index.ts";

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "job-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function openScratchStore(folder = scratchFolder()): Promise<Store> {
  const store = await openStore(folder);
  onTestFinished(() => store.close());
  return store;
}

export const someJob = { agent: "coder", title: "Fix it", prompt: "Fix it", spec: { model: "m" } };

/** Runs `body` in another process, with `store` open on the built package. */
export function inProcess(folder: string, body: string): ChildProcessWithoutNullStreams {
  const entry = fileURLToPath(new URL("../../dist/index.js", import.meta.url));
  const source = `const { openStore } = await import(${JSON.stringify(entry)});
    const store = await openStore(${JSON.stringify(folder)}); ${body}`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", source]);
  child.stderr.pipe(process.stderr);
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}
