import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createBareUser } from "../bare-user.ts";
import { oz0, scratchFolder } from "../places.ts";

const SLOTS = 6;

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

/** Real `oz0 serve` processes with separate homes, which share the same number of slots however many they are. */
export async function startCluster(size: number, variables: Record<string, string> = {}) {
  const user = createBareUser();
  const root = scratchFolder();
  const envs = Array.from({ length: size }, () => ({
    ...user.env,
    ...variables,
    HOME: mkdtempSync(join(root, "node-")),
  }));
  execFileSync(process.execPath, [oz0, "plugin", "add", user.plugin], { env: envs[0] });
  const nodes = await Promise.all(envs.map((env, index) => startNode(`n${index}`, SLOTS / size, env)));
  let turn = 0;

  return {
    pids: nodes.map(({ child }) => child.pid!),
    /** Runs one sandboxed job to its end. Among several nodes, it is asked of one and placed on another. */
    async runJob(): Promise<{ firstUpdateMs: number }> {
      const { call } = nodes[turn++ % size]!;
      const cwd = mkdtempSync(join(root, "job-"));
      const start = performance.now();
      const created = await call("/jobs", { agent: "bare", prompt: "hi", cwd, labels: [`n${turn % size}`] });
      const { id } = (await created.json()) as { id: string };
      let [seen, firstUpdateMs] = ["", 0];
      for await (const text of (await call(`/jobs/${id}/events`)).body!.pipeThrough(
        new TextDecoderStream(),
      )) {
        seen += text;
        if (seen.includes("Done 0.")) firstUpdateMs ||= performance.now() - start;
      }
      assert(firstUpdateMs > 0 && seen.includes('"status":"succeeded"'), seen);
      return { firstUpdateMs };
    },
    close: () => Promise.all(nodes.map(async ({ child }) => child.kill() && once(child, "exit"))),
  };
}

async function startNode(name: string, slots: number, env: NodeJS.ProcessEnv) {
  const flags = ["--port=0", "--json", `--name=${name}`, `--label=${name}`, `--concurrency=${slots}`];
  const child = spawn(process.execPath, [oz0, "serve", ...flags], {
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => child.kill("SIGKILL"));
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  assert(line, `The node ${name} did not start.`);
  const link: { url: string; console: string } = JSON.parse(line);
  const headers = {
    authorization: `Bearer ${link.console.split("#token=")[1]}`,
    "content-type": "application/json",
  };

  async function call(path: string, body?: object): Promise<Response> {
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`${link.url}/api/v1${path}`, { headers, ...post });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }
  return { child, call };
}
