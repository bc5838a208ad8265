import { TestClient } from "@oz0/acp-agent-bridge/testing";
import { expect } from "vitest";
import { FakeSuzent } from "../../../../apps/suzent-acp/test/support/fake-suzent.ts";
import { recordedRuns } from "../../../../apps/suzent-acp/test/support/recordings.ts";
import type { Machine } from "./machine.ts";

/** Both programs, found on the machine's PATH. */
export async function expectProgramsToWork(machine: Machine): Promise<void> {
  await expectDemoToWork(machine, (await machine.run`oz0 demo`).stdout);
  await expectBridgeToWork(machine);
}

/** The demo fixed its test, and the line that it printed starts oz0 from another folder. */
export async function expectDemoToWork({ root, run }: Machine, output: string): Promise<void> {
  await run({ shell: "sh" })`node --test ${root}/tmp/oz0-demo-*/shop/cart.test.js`;
  await run`mkdir -p work`;
  const line = output.trimEnd().split("\n").at(-1)!;
  const typed = await run({ cwd: `${root}/home/work`, reject: false })`sh -c ${line}`;
  expect(typed.stderr).toContain("OPENAI_API_KEY");
  expect(typed.exitCode).toBe(2);
}

export async function expectBridgeToWork({ run }: Machine): Promise<void> {
  const suzent = await new FakeSuzent().start();
  suzent.replay(recordedRuns("text-turn"));
  const bridge = run({ buffer: false })`suzent-acp --server-url ${suzent.url}`;
  try {
    const editor = new TestClient(bridge);
    await editor.initialize();
    expect(await editor.prompt(await editor.newSession("/workdir"), "Say hello")).toBe("end_turn");
    expect(editor.text()).toBe("Hello from Suzent ✓");
  } finally {
    bridge.stdin.end();
    suzent.stop();
    await bridge;
  }
}
