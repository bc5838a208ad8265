import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type JobStatus, openStore, type Store } from "@oz0/job-store";
import { startScriptedModel } from "@oz0/scripted-model";
import { addJob, type LocalNode, startLocalNode, waitingEvents } from "../local-node.ts";
import { oz0, repository, scratchFolder } from "../places.ts";
import { goal, table } from "../report.ts";

const AT_ONCE = 100;
const WAITING = 10_000;
const IN_A_ROW = Number(process.env.BENCH_JOBS ?? 5000);
const IDLE_MS = 20_000;

interface Bench {
  node: LocalNode;
  store: Store;
  submit: (prompt: string, folder: number) => Promise<unknown>;
  /** Resolves when the agent next calls its model. */
  nextModelCall: () => Promise<void>;
}

/** `oz0 serve` with the fake agent, sandboxed and metered. */
export async function run(): Promise<void> {
  await withNode(AT_ONCE, manyAtOnce);
  await withNode(8, manyWaiting);
  await withNode(4, manyInARow);
}

async function manyAtOnce({ node, store, submit, nextModelCall }: Bench): Promise<void> {
  for (let index = 0; index < AT_ONCE; index++) await submit("Ask first.", index);
  await until(store, "waiting", AT_ONCE);
  goal(`${AT_ONCE} jobs at once, the node's peak in MB`, node.megabytes("VmHWM"), 400);

  // A refused command starts no program, so the agent's next model call shows when the answer reached it.
  const delays: number[] = [];
  for (const [index, { id }] of (await store.approvals("default").pending()).entries()) {
    const start = performance.now();
    await Promise.all([nextModelCall(), node.post(`/approvals/${id}/deny`, {})]);
    delays.push(performance.now() - start);
    await until(store, "succeeded", index + 1);
  }
  goal(
    "from an answer to the agent's next model call, 95th percentile in ms",
    delays.sort((a, b) => a - b)[AT_ONCE * 0.95 - 1]!,
    100,
  );
}

async function manyWaiting({ node, store }: Bench): Promise<void> {
  const idle = async () => {
    await sleep(IDLE_MS / 2);
    const before = node.cpuMs();
    await sleep(IDLE_MS);
    return { "% of a core": ((node.cpuMs() - before) / IDLE_MS) * 100, processes: node.children() };
  };
  const none = await idle();
  for (let index = 0; index < WAITING; index++) await addJob(store, waitingEvents(index));
  const many = await idle();
  table("An idle node", { "no jobs": none, "10,000 waiting": many });
  goal("processes held by waiting jobs", many.processes, 0);
  goal("idle CPU that they add, in % of a core", many["% of a core"] - none["% of a core"], 0.25);
}

async function manyInARow({ node, store, submit }: Bench): Promise<void> {
  const fifths: Record<string, { MB: number; "jobs a minute": number }> = {};
  const part = Math.ceil(IN_A_ROW / 5);
  for (let done = part; done <= part * 5; done += part) {
    const start = performance.now();
    for (let index = 0; index < part; index++) await submit("Say hello.", index % 50);
    await until(store, "succeeded", done);
    fifths[done] = { MB: node.megabytes(), "jobs a minute": (part / (performance.now() - start)) * 60_000 };
  }
  table("Jobs in a row", fifths);
  goal(
    `memory after ${part * 5} jobs over that after ${part * 2}`,
    fifths[part * 5]!.MB / fifths[part * 2]!.MB,
    1.15,
  );
}

async function until(store: Store, status: JobStatus, count: number): Promise<void> {
  const jobs = store.jobs("default");
  while ((await jobs.list({ status, limit: count })).length < count) {
    const [failed] = await jobs.list({ status: "failed", limit: 1 });
    assert.equal(failed && (await jobs.get(failed.id))?.outcome?.error?.message, undefined);
    await sleep(Math.min(count, 1000));
  }
}

async function withNode(concurrency: number, measure: (bench: Bench) => Promise<void>): Promise<void> {
  const [home, work] = [scratchFolder(), scratchFolder()];
  let onModelCall = () => {};
  const model = await startScriptedModel({
    script({ text }) {
      onModelCall();
      const asks = text.includes("Ask first.") && !text.includes("touch made");
      return asks ? { toolCalls: [{ name: "shell", input: { command: "touch made" } }] } : "Hello.";
    },
  });
  const setUp = (...args: string[]) =>
    execFileSync(process.execPath, [oz0, ...args], { env: { PATH: process.env.PATH, OZ0_HOME: home } });
  setUp("provider", "set", "openai", "--base-url", model.baseUrl("openai-chat"), "--format", "openai-chat");
  setUp("plugin", "add", join(repository, "tools/fake-acp/plugin"));

  const [store, node] = [
    await openStore(home),
    await startLocalNode(home, "--concurrency", String(concurrency)),
  ];
  const submit = (prompt: string, folder: number) => {
    const cwd = join(work, String(folder));
    mkdirSync(cwd, { recursive: true });
    return node.post("/jobs", { agent: "fake-coder", prompt, cwd });
  };
  try {
    await measure({
      node,
      store,
      submit,
      nextModelCall: () => new Promise((resolve) => (onModelCall = resolve)),
    });
  } finally {
    await Promise.all([node.stop(), store.close(), model.close()]);
  }
}
