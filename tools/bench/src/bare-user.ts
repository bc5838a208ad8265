import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { oz0, program, scratchFolder } from "./places.ts";

const manifest = `name: bench
harnesses:
  - name: bare
    protocol: acp
    command: [node, "\${plugin}/agent.mjs"]
    acp: { formats: [openai-chat], asks: ["*"], env: { URL: "\${base_url}", KEY: "\${api_key}" } }
hooks:
  - { name: no-rm, tools: ["*.execute"], match: { command: ["rm *"] }, decision: deny }
`;
const agent = (name: string, approvals: string) => `name: ${name}
runtime: harness:bare
model: { primary: openai/gpt-5 }
limits: { max_steps: 100000, timeout: 10m }
harness: { requires_approval: [${approvals}] }
`;

/** A user with a fresh home, a small git repository, and the bare agent added under a rule, with and without an approval. */
export function createBareUser() {
  const root = scratchFolder();
  const [home, workdir, plugin] = [join(root, "home"), join(root, "work"), join(root, "plugin")];
  for (const folder of [home, workdir, join(plugin, "agents")]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(plugin, "oz0-plugin.yaml"), manifest);
  writeFileSync(join(plugin, "agents/bare.yaml"), agent("bare", "execute"));
  writeFileSync(join(plugin, "agents/trusted.yaml"), agent("trusted", ""));
  copyFileSync(program("bare-agent"), join(plugin, "agent.mjs"));
  const peakFile = join(root, "peak");
  const notePeak = join(root, "peak.cjs");
  writeFileSync(
    notePeak,
    `process.on("exit", () => require("fs").writeFileSync("${peakFile}", String(process.resourceUsage().maxRSS)));`,
  );

  const options = { cwd: workdir, env: { PATH: process.env.PATH, HOME: home, OPENAI_API_KEY: "unused" } };
  for (let index = 0; index < 20; index++) writeFileSync(join(workdir, `file-${index}.txt`), `${index}\n`);
  const commit = ["-c", "user.name=bench", "-c", "user.email=bench@example.test", "commit", "-qm", "Start"];
  for (const args of [["init", "-q"], ["add", "."], commit]) execFileSync("git", args, options);
  execFileSync(process.execPath, [oz0, "plugin", "add", plugin], options);

  /** Runs a Node program from start to exit, and checks that its output holds `expected`. */
  async function time(args: string[], expected: string) {
    const start = performance.now();
    const child = spawn(process.execPath, ["--require", notePeak, ...args], {
      ...options,
      stdio: ["ignore", "pipe", "inherit"],
    });
    let found = false;
    let tail = "";
    child.stdout.on("data", (chunk: Buffer) => {
      tail = tail.slice(-expected.length) + chunk.toString("latin1");
      found ||= tail.includes(expected);
    });
    const [code] = await once(child, "close");
    const ms = performance.now() - start;
    assert.deepEqual({ code, found }, { code: 0, found: true }, args.join(" "));
    return { ms, peakMiB: Number(readFileSync(peakFile, "utf8")) / 1024 };
  }
  return { ...options, plugin, agentPath: join(plugin, "agent.mjs"), time };
}
