import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { createToolRunner, type ToolResult, type ToolRunner, type ToolRunnerOptions } from "../src/index.ts";

export const env = { PATH: process.env.PATH! };

export function scratchFile(): string {
  const folder = mkdtempSync(join(tmpdir(), "oz0-tool-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "file");
}

export function eventually<T>(check: () => T): Promise<T> {
  return vi.waitFor(check, { timeout: 30_000, interval: 10 });
}

/** Waits for a line of process ids in a file. */
export function readPids(file: string): Promise<string[]> {
  return eventually(() => /^(.+)\n/.exec(readFileSync(file, "utf8"))![1]!.split(" "));
}

export async function expectEnded(pids: string[]): Promise<void> {
  const states = () => spawnSync("ps", ["-o", "stat=", "-p", pids.join(",")], { encoding: "utf8" }).stdout;
  // A zombie has ended; in a container nobody may collect it.
  await eventually(() => expect(states()).not.toMatch(/^\s*[^Z\s]/m));
}

export function openRunner(options: ToolRunnerOptions): ToolRunner {
  const runner = createToolRunner(options);
  onTestFinished(() => runner.close());
  return runner;
}

export function textOf({ content }: ToolResult): string {
  return content.map((block) => (block.type === "text" ? block.text : "")).join("");
}

export function failure(text: string) {
  return { isError: true, content: [{ type: "text", text: expect.stringContaining(text) }] };
}
