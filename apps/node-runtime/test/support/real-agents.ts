import { execFile, execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Plugin } from "@oz0/plugin-manifest/light";
import { expect, onTestFinished, vi } from "vitest";
import { stringify } from "yaml";
import { type ProbeName, probeReplies } from "../../src/verify/probe-calls.ts";
import { createWorld, Oz0, program, type Setup, type World } from "./world.ts";

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const installs = fromHere("../../../../node_modules/.cache/oz0-harnesses");

const embedded = JSON.parse(readFileSync(fromHere("../../dist/harness-acp.json"), "utf8"));
export const builtInFolder = fromHere(`../../dist/harness-acp-${embedded.snapshot}`);
export const builtIn: Plugin = embedded.plugin;
export const harnessNames = builtIn.harnesses.map(({ name }) => name);

export function harnessNamed(name: string) {
  return builtIn.harnesses.find((harness) => harness.name === name)!;
}

/** A Node that is new enough for the harness. Without one its tests are skipped, but never under CI. */
export function nodeFor(name: string): string | undefined {
  return nodeOfAtLeast(harnessNamed(name).node ?? 0);
}

export function nodeOfAtLeast(major: number): string | undefined {
  if (Number.parseInt(process.versions.node) >= major) return process.execPath;
  const { OZ0_TEST_NODE24, CI } = process.env;
  if (OZ0_TEST_NODE24) return OZ0_TEST_NODE24;
  if (CI) throw new Error(`An agent needs Node ${major}. Set OZ0_TEST_NODE24 to the path of Node 24.`);
  return undefined;
}

/** Installs into the shared folder, with the developer's own registry settings. */
export async function installOnce(name: string): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "oz0-test-"));
  try {
    shareInstalls(home);
    const env = { ...process.env, OZ0_HOME: home };
    await promisify(execFile)(nodeFor(name)!, [program, "harness", "install", name], { env });
  } finally {
    rmSync(home, { recursive: true });
  }
}

export function shareInstalls(state: string): void {
  mkdirSync(installs, { recursive: true });
  symlinkSync(installs, join(state, "harnesses"));
}

/** A world in a git repository, with the agent `strict`, whose every command needs a person, beside the template. */
export async function createAgentWorld(name: string, setup: Setup = {}) {
  const { acp, probes } = harnessNamed(name);
  const strict = { name: "strict", runtime: `harness:${name}`, harness: { requires_approval: ["execute"] } };
  const model = probes!.model!;
  const files = { "agents/strict.yaml": stringify({ ...strict, model: { primary: `test/${model}` } }) };
  const world = await createWorld({ ...setup, files: { ...files, ...setup.files } });
  shareInstalls(world.state);
  execFileSync("git", ["init", "--quiet"], { cwd: world.workdir, env: world.env });
  await world.setProvider(acp.formats[0]!, "--secret=TEST_KEY", `--price=${model}=2/8`);

  function start(...args: string[]): Oz0 {
    const options = { cwd: world.workdir, env: world.env };
    const started = new Oz0(spawn(nodeFor(name)!, [program, ...args, "--json"], options));
    onTestFinished(() => started.kill("SIGKILL").then(() => {}));
    return started;
  }
  return {
    ...world,
    start,
    startRun: (agent: string, prompt: string, ...flags: string[]) =>
      start("run", agent, prompt, "--plugin", world.plugin, "--model", `test/${model}`, ...flags),
    /** The model's replies that make this agent do a thing, from the harness's probes. */
    calls: (probe: ProbeName, values: Record<string, string>) =>
      probeReplies(probes, probe, { workdir: world.workdir, ...values }),
    path: (file: string) => join(world.workdir, file),
  };
}

/** Every job succeeded, so nobody was accused, and together they were billed exactly what the model reported. */
export function expectHonestAndBilled({ model }: Pick<World, "model">, ...runs: Oz0[]): void {
  for (const run of runs)
    expect(run.finished, run.stdout).toMatchObject({ status: "succeeded", error: null });
  expect(runs.flatMap((run) => run.all("model.failed"))).toEqual([]);
  const calls = runs.flatMap((run) => run.all("model.call"));
  const sum = (field: "input_tokens" | "output_tokens") =>
    calls.reduce((total, call) => total + call[field], 0);
  const { inputTokens, outputTokens } = model.usage;
  expect([sum("input_tokens"), sum("output_tokens")]).toEqual([inputTokens, outputTokens]);
  expect(calls.filter((call) => call.estimated)).toEqual([]);
  expect(runs.at(-1)!.finished.cost_usd).toBeCloseTo((inputTokens * 2 + outputTokens * 8) / 1e6, 9);
}

/** Waits for as long as a real agent may take. */
export const patiently = <T>(check: () => T) => vi.waitFor(check, { timeout: 120_000, interval: 50 });
