import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { openSession } from "@oz0/acp-client";
import { type Installation, listInstallations, resolveProgram } from "@oz0/harness-installer";
import * as manifest from "@oz0/plugin-manifest/light";
import { type ScriptedModel, startScriptedModel } from "@oz0/scripted-model";
import { interleave, timed } from "../measure.ts";
import { oz0, repository, scratchFolder } from "../places.ts";
import { goal, table } from "../report.ts";

const ANSWER = "Ready to work.";
const plugin = join(repository, "packages/harness-acp");
const loaded = join(repository, "apps/node-runtime/dist/harness-acp.json");
const installs = join(repository, "node_modules/.cache/oz0-harnesses");
const execute = promisify(execFile);

/** One prompt to each installed agent, from a fresh home to the end of its process. */
export async function run(): Promise<void> {
  const { harnesses }: manifest.Plugin = JSON.parse(readFileSync(loaded, "utf8")).plugin;
  const model = await startScriptedModel({ script: () => ANSWER });
  for (const harness of harnesses) {
    if (Number.parseInt(process.versions.node) < (harness.node ?? 0)) {
      console.log(`\n${harness.name} is left out: it needs Node ${harness.node} or later.`);
      continue;
    }
    const root = scratchFolder();
    const workdir = join(root, "work");
    await execute("git", ["init", "--quiet", workdir]);
    const place = { harness, model, root, workdir };
    const { installation, runJob } = await prepareOz0(place);

    const runs = await interleave({
      "bare Node": () => timed(() => execute(process.execPath, ["-e", ""])),
      raw: () => driveRaw(place, installation),
      "oz0 run": runJob,
    });
    table(harness.name, runs);
    const allowance = Math.max(runs.raw.ms / 4, runs["bare Node"].ms * 3);
    goal(
      `${harness.name}: what oz0 adds, as a share of its allowance`,
      (runs["oz0 run"].ms - runs.raw.ms) / allowance,
      1,
    );
  }
  await model.close();
}

interface Place {
  harness: manifest.Harness;
  model: ScriptedModel;
  root: string;
  workdir: string;
}

async function prepareOz0({ harness, model, root, workdir }: Place) {
  const home = join(root, "user");
  mkdirSync(join(home, ".oz0"), { recursive: true, mode: 0o700 });
  mkdirSync(installs, { recursive: true });
  symlinkSync(installs, join(home, ".oz0/harnesses"));
  const command = (...args: string[]) =>
    execute(process.execPath, [oz0, ...args], { cwd: workdir, env: { PATH: process.env.PATH, HOME: home } });
  const format = harness.acp.formats[0]!;
  await command("provider", "set", "scripted", "--base-url", model.baseUrl(format), "--format", format);
  // Only the install gets the developer's environment, for its registry settings.
  const env = { ...process.env, OZ0_HOME: join(home, ".oz0") };
  const installed = await execute(process.execPath, [oz0, "harness", "install", harness.name, "--json"], {
    env,
  });
  const [{ folder }] = JSON.parse(installed.stdout);
  const installation = listInstallations(join(home, ".oz0/harnesses")).find((one) => one.folder === folder)!;
  const runJob = () =>
    timed(async () => {
      const { stdout } = await command(
        "run",
        harness.name,
        "Hello.",
        `--model=scripted/${harness.probes!.model}`,
      );
      assert.ok(stdout.includes(ANSWER), stdout);
    });
  return { installation, runJob };
}

// The same settings, but no sandbox, proxy or store. Neither a client's own start nor the set-up is timed.
async function driveRaw({ harness, model, root, workdir }: Place, installation: Installation) {
  const { acp } = harness;
  const home = mkdtempSync(join(root, "home-"));
  const values = {
    home,
    plugin,
    install: installation.packageFolder,
    ask: "true",
    model: harness.probes!.model,
    base_url: model.baseUrl(acp.formats[0]!),
    api_key: "unused",
  };
  const env = { PATH: process.env.PATH!, ...manifest.expandEnv(acp.env, values) };
  for (const [path, text] of Object.entries(manifest.expandFiles(acp.files, values))) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  if (acp.setup) await execute(process.execPath, manifest.expandCommand(acp.setup, values).slice(1), { env });
  const [name, ...rest] = manifest.expandCommand(harness.command, values);
  const start = name === "node" ? [process.execPath] : resolveProgram(installation, name!).command;
  const [command, ...args] = [...start, ...rest];

  return timed(async () => {
    let said = "";
    const session = await openSession({
      agent: { command: command!, args, env, cwd: workdir },
      cwd: workdir,
      mode: acp.mode,
      meta: acp.meta,
      onEvent: (event) => void (said += event.type === "text" ? event.text : ""),
      onPermission: () => ({ outcome: "cancelled" }),
    });
    await session.prompt("Hello.").finally(() => session.close());
    assert.equal(said, ANSWER);
  });
}
