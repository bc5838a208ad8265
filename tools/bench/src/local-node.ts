import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { EventBody, Store } from "@oz0/job-store";
import { oz0 } from "./places.ts";

const spec = { provider: { name: "test" }, model: "gpt-5", padding: "x".repeat(500) };

export type LocalNode = Awaited<ReturnType<typeof startLocalNode>>;

/** Starts `oz0 serve` on a home, and reads its figures from /proc. */
export async function startLocalNode(home: string, ...flags: string[]) {
  const child = spawn(process.execPath, [oz0, "serve", "--port", "0", "--json", ...flags], {
    env: { PATH: process.env.PATH, OZ0_HOME: home },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const link = JSON.parse(String((await once(child.stdout, "data"))[0]));
  const headers = { authorization: `Bearer ${link.console.split("#token=")[1]}` };
  const api = `${link.url}/api/v1`;
  const read = (file: string) => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  return {
    api,
    headers,
    async post(path: string, body: object): Promise<{ id: string }> {
      const json = { ...headers, "content-type": "application/json" };
      const response = await fetch(api + path, { method: "POST", headers: json, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return response.json() as Promise<{ id: string }>;
    },
    megabytes: (field = "VmRSS") => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(read("status"))![1]) / 1024,
    cpuMs: () => readCpuMs(child.pid!),
    children: () => read(`task/${child.pid}/children`).split(" ").filter(Boolean).length,
    async stop(this: void, signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      await once(child, "exit");
    },
  };
}

/** Of a process's main thread. */
export function readCpuMs(pid: number): number {
  return Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8")) / 1e6;
}

/** Stores a job with these events, as if it had run. */
export async function addJob(
  store: Store,
  bodies: EventBody[],
  row?: object,
  time = Date.now(),
): Promise<string> {
  const jobs = store.jobs("default");
  const id = await jobs.create({ agent: "coder", title: "Fix it", prompt: "Fix it", spec, ...row });
  const lease = (await jobs.acquire(id))!;
  const events = bodies.map((body) => ({ time, body }));
  await lease.append(events, { consumed: (await lease.signals()).map((signal) => signal.id) });
  await lease.release();
  return id;
}

export function waitingEvents(index: number): EventBody[] {
  return [
    {
      type: "approval.requested",
      approval: `ask_${index}`,
      kind: "host",
      host: "h",
      title: "h",
      reason: "r",
    },
    { type: "job.waiting", for: "approval" },
  ];
}

export const finished: EventBody = {
  type: "job.finished",
  status: "succeeded",
  output: "",
  error: null,
  cost_usd: 0,
};
