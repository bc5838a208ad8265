import { readFileSync } from "node:fs";
import { script, step, type Steps } from "@oz0/fake-acp";
import { expect } from "vitest";
import { createWorld, type Oz0, type Setup } from "../../../../apps/node-runtime/test/support/world.ts";
import { cappedNode } from "./cap.ts";

export { openEditor } from "../../../../apps/node-runtime/test/support/editor.ts";
export { serve } from "../../../../apps/node-runtime/test/support/node.ts";
export { call, results, withTools } from "../../../../apps/node-runtime/test/support/tools.ts";
export { eventually, type Setup, writeFiles } from "../../../../apps/node-runtime/test/support/world.ts";

export async function createCappedWorld(setup: Setup = {}) {
  const world = await createWorld({ ...setup, node: cappedNode });
  /** Through standard input, since an argument holds little. */
  const play = (steps: Steps, ...flags: string[]) => world.startRun("-", ...flags).finish(script(...steps));
  /** The answer to the last step. */
  async function answerTo(...steps: Steps) {
    const run = await play([...steps, step.echo("answer")]);
    expect(run.finished.error).toBeNull();
    return JSON.parse(run.text);
  }
  return { ...world, play, answerTo };
}

export function fixture(name: string): Record<string, string> {
  return { [name]: readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8") };
}

export function refusalOf({ code, stderr }: Oz0): string {
  expect(code, stderr).toBe(2);
  return stderr;
}
