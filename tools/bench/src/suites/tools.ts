import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { stringify } from "yaml";
import { interleave } from "../measure.ts";
import { oz0, program, repository, scratchFolder } from "../places.ts";
import { goal, table } from "../report.ts";

type Times = Record<"listMs" | "smallMs" | "changingMs" | "largeMs", number>;

export async function run(): Promise<void> {
  const root = scratchFolder();
  const [home, workdir, plugin] = [join(root, "home"), join(root, "work"), join(root, "plugin")];
  for (const folder of [home, workdir, join(plugin, "agents")]) mkdirSync(folder, { recursive: true });
  const agent = program("mcp-agent");
  const server = [process.execPath, join(repository, "tools/bench/src/programs/minimal-mcp-server.mjs")];
  const manifest = {
    name: "bench",
    harnesses: [
      { name: "timer", protocol: "acp", command: ["node", agent], acp: { formats: ["openai-chat"] } },
    ],
    mcp_servers: [{ name: "minimal", command: server, read_only: ["read"], secrets: ["TOKEN"] }],
    hooks: [{ name: "known", tools: ["minimal.*"], decision: "approve" }],
  };
  const timer = {
    name: "timer",
    runtime: "harness:timer",
    model: { primary: "openai/gpt-5" },
    tools: ["minimal.read", "minimal.write"],
    requires_approval: ["minimal.*"],
    sandbox: { read: [join(agent, "..")] },
  };
  writeFileSync(join(plugin, "oz0-plugin.yaml"), stringify(manifest));
  writeFileSync(join(plugin, "agents/timer.yaml"), stringify(timer));

  const env = {
    PATH: process.env.PATH,
    HOME: home,
    OPENAI_API_KEY: "unused",
    TOKEN: "a-token-to-scrub-0123456789",
  };
  const node = async (...args: string[]) =>
    (await promisify(execFile)(process.execPath, args, { cwd: workdir, env, maxBuffer: 64 << 20 })).stdout;
  const runs = await interleave({
    direct: async (): Promise<Times> => JSON.parse(await node(agent, ...server)),
    async oz0(): Promise<Times> {
      const events = await node(oz0, "run", "timer", "Go.", "--plugin", plugin, "--json");
      return JSON.parse(JSON.parse(events.trimEnd().split("\n").at(-1)!).output);
    },
  });
  table("An MCP server, directly and through a sandboxed job with a rule, a secret and the trace", runs);
  const ratio = (field: keyof Times) => runs.oz0[field] / runs.direct[field];
  goal("from the server's start to its list of tools, as a share of the direct time", ratio("listMs"), 1);
  goal("a small read-only call, as a multiple of the direct time", ratio("smallMs"), 3);
  goal("a small call that changes something, as a multiple of the direct time", ratio("changingMs"), 3);
  goal("a 5 MB result, as a multiple of the direct time", ratio("largeMs"), 3);
}
