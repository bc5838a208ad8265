import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { puppetPath, script, step, type Step } from "@oz0/fake-acp";
import { interleave } from "../measure.ts";
import { program } from "../places.ts";
import { goal, table } from "../report.ts";

const chunk = step.say("Some words from the agent. ");
const finishedCall = step.announce({ toolCallId: "call-{i}", kind: "read", status: "completed" });

// With room to spare, V8 lets garbage pile up, and that would hide or mimic a leak.
const smallHeap = ["--max-old-space-size=24", "--max-semi-space-size=2"];

export async function run(): Promise<void> {
  const workloads = [
    ["one prompt", 1, chunk],
    ["100,000 updates", 100_000, chunk],
    ["1,000 permissions", 1000, step.ask({ toolCallId: "call-{i}", kind: "read" })],
  ] as const;
  for (const [title, times, message] of workloads) {
    const costs = await interleave({
      oz0: candidate("oz0", times, message),
      sdk: candidate("sdk", times, message),
    });
    table(title, costs);
    goal(`${title}, CPU as a share of the bare SDK's`, costs.oz0.cpuMs / costs.sdk.cpuMs, 0.6);
  }
  for (const [title, message] of Object.entries({ updates: chunk, "tool calls": finishedCall })) {
    const costs = await interleave(
      {
        "100,000": candidate("oz0", 100_000, message, smallHeap),
        "1,000,000": candidate("oz0", 1_000_000, message, smallHeap),
      },
      1,
    );
    table(title, costs);
    goal(`memory at ten times the ${title}`, costs["1,000,000"].peakMiB / costs["100,000"].peakMiB, 1.25);
  }
}

function candidate(client: string, times: number, message: Step, flags: string[] = []) {
  return async () => {
    const args = [...flags, program("acp-client"), client, puppetPath, script(step.repeat(times, message))];
    const { stdout } = await promisify(execFile)(process.execPath, args, { env: {} });
    const { messages, ...cost } = JSON.parse(stdout) as { messages: number; cpuMs: number; peakMiB: number };
    assert.equal(messages, times);
    return cost;
  };
}
