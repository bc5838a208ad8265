import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { interleave, median, timed } from "../measure.ts";
import { openAgent } from "../open-agent.ts";
import { program, repository, scratchFolder } from "../places.ts";
import { goal, table } from "../report.ts";

// Variables such as NODE_EXTRA_CA_CERTS slow a bare Node down, which would flatter every ratio to it.
const env = { HOME: scratchFolder() };
const plain = [program("plain-sdk-agent")];

export async function run(): Promise<void> {
  const backend = spawn(process.execPath, [program("delta-backend")], { env });
  const [url] = await once(createInterface({ input: backend.stdout }), "line");
  const bridge = [join(repository, "apps/suzent-acp/bin/suzent-acp.js"), "--server-url", url];
  try {
    await measureStart(bridge);
    await measureBurst(bridge);
    await measureLoneDelta(bridge, url);
    await measureSlowEditor(bridge);
  } finally {
    backend.stdin.end();
  }
}

async function measureStart(bridge: string[]): Promise<void> {
  const start = (args: string[]) => async () => {
    const agent = await openAgent(args, { env });
    await agent.close();
    return { ms: agent.initializeMs, "with session/new": agent.sessionMs };
  };
  const rows = await interleave<string, { ms: number }>({
    'node -e ""': () => timed(() => once(spawn(process.execPath, ["-e", ""], { env }), "exit")),
    "plain SDK agent": start(plain),
    "suzent-acp": start(bridge),
  });
  table("From spawn to the answer to initialize", rows);
  goal("initialize / bare Node", rows["suzent-acp"]!.ms / rows['node -e ""']!.ms, 2.5);
}

async function measureBurst(bridge: string[]): Promise<void> {
  const burst = (args: string[]) => async () => {
    const agent = await openAgent(args, { env });
    const sample = await timed(() => agent.stream(100_000, 5));
    await agent.close();
    return sample;
  };
  const rows = await interleave({ "plain SDK agent": burst(plain), "suzent-acp": burst(bridge) });
  table("100,000 deltas", rows);
  goal("100,000 deltas / plain SDK agent", rows["suzent-acp"].ms / rows["plain SDK agent"].ms, 0.5);
}

async function measureLoneDelta(bridge: string[], url: string): Promise<void> {
  const message = "100 clock";
  const delays = (receive: (onText: (text: string) => void) => Promise<unknown>) => async () => {
    const samples: number[] = [];
    await receive((text) => {
      const now = process.hrtime.bigint();
      for (const [, sent] of text.matchAll(/<(\d+)>/g)) samples.push(Number(now - BigInt(sent!)) / 1e6);
    });
    assert.equal(samples.length, 100);
    return { ms: median(samples) };
  };
  const rows = await interleave({
    direct: delays(async (onText) => {
      const posted = request(`${url}/chat`, { method: "POST" }).end(JSON.stringify({ message }));
      const [response] = (await once(posted, "response")) as [IncomingMessage];
      await once(response.setEncoding("utf8").on("data", onText), "end");
    }),
    "suzent-acp": delays(async (onText) => {
      const agent = await openAgent(bridge, { env });
      await agent.prompt(message, onText);
      await agent.close();
    }),
  });
  table("A lone delta, from the backend's write to the reader", rows);
  goal("ms added to a lone delta", rows["suzent-acp"].ms - rows.direct.ms, 1);
}

async function measureSlowEditor(bridge: string[]): Promise<void> {
  const agent = await openAgent(bridge, { env });
  const { stdout, pid } = agent.child;
  const peak = () => {
    const [, peakKiB] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))!;
    return { "peak MiB": Number(peakKiB) / 1024 };
  };
  // One read of at most 64 KiB a millisecond, which is far slower than the backend writes.
  stdout.on("data", () => {
    stdout.pause();
    setTimeout(() => stdout.resume(), 1);
  });
  // The first turn is long enough for V8's young generation to reach its full size.
  await agent.stream(150_000, 1000);
  const before = peak();
  await agent.stream(450_000, 1000);
  const after = peak();
  await agent.close();
  table("Memory of suzent-acp while the editor reads slowly", {
    "150 MB turn": before,
    "450 MB turn": after,
  });
  goal("peak memory, 450 MB turn / 150 MB turn", after["peak MiB"] / before["peak MiB"], 1.25);
}
