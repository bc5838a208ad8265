import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { puppetPath } from "@oz0/fake-acp";
import type { JobEvent } from "@oz0/job-store";
import { createDatabase } from "@oz0/local-postgres";
import { type Format, type Script, startScriptedModel } from "@oz0/scripted-model";
import { expect, inject, onTestFinished, vi } from "vitest";
import { stringify } from "yaml";

export const program = fileURLToPath(new URL("../../bin/oz0.js", import.meta.url));
export const PROVIDER_KEY = "sk-real-provider-key-0123456789";

type Fields = Record<string, unknown>;
export type EventOf<Type> = Extract<JobEvent, { type: Type }>;

export interface Setup {
  /** Laid over the puppet's agent, its harness and the harness's `acp`. */
  agent?: Fields;
  harness?: Fields;
  acp?: Fields;
  env?: Record<string, string>;
  hooks?: Fields[];
  /** More fields of the manifest, and more files of the plugin. */
  manifest?: Fields;
  files?: Record<string, string>;
  model?: Script;
  /** In the fleet project, a new database on its shared server by default. */
  databaseUrl?: string;
  /** The command that stands in for `node`. */
  node?: string[];
}

export type World = Awaited<ReturnType<typeof createWorld>>;

/** A user with a fresh home, a workdir, a scripted provider `test`, and a plugin whose agent `coder` is the puppet. */
export async function createWorld(setup: Setup = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "oz0-test-")));
  const [home, workdir, plugin] = [join(root, "home"), join(root, "work"), join(root, "plugin")];
  const running = new Set<Oz0>();
  const model = await startScriptedModel({ script: setup.model ?? [], key: PROVIDER_KEY });
  onTestFinished(async () => {
    await Promise.all([...running].map((process) => process.kill("SIGKILL")));
    await model.close();
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  });

  for (const folder of [home, workdir]) mkdirSync(folder);
  writePlugin(plugin, setup);
  const env: NodeJS.ProcessEnv = { PATH: process.env.PATH, HOME: home, TEST_KEY: PROVIDER_KEY };
  const server = inject("postgresUrl");
  env.OZ0_DATABASE_URL = setup.databaseUrl ?? (server && createDatabase(server));

  const start = (...args: string[]) => {
    const [node, ...flags] = setup.node ?? [process.execPath];
    const started = new Oz0(spawn(node!, [...flags, program, ...args], { cwd: workdir, env }));
    running.add(started);
    return started;
  };
  const oz0 = (...args: string[]) => start(...args).finish();
  const startRun = (prompt: string, ...flags: string[]) =>
    start("run", "coder", prompt, "--plugin", plugin, "--json", ...flags);
  /** Runs a command that must succeed, and returns its JSON. */
  const json = async (...args: string[]) => {
    const { code, stdout, stderr } = await oz0(...args, "--json");
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  };

  /** Sets the provider `test` to the scripted model. */
  const setProvider = (format: Format, ...flags: string[]) =>
    json("provider", "set", "test", `--base-url=${model.baseUrl(format)}`, `--format=${format}`, ...flags);

  await setProvider("openai-chat", "--secret=TEST_KEY");
  return {
    root,
    home,
    state: join(home, ".oz0"),
    workdir,
    plugin,
    env,
    model,
    start,
    oz0,
    json,
    setProvider,
    startRun,
    run: (prompt: string, ...flags: string[]) => startRun(prompt, ...flags).finish(),
    has: (path: string) => existsSync(join(workdir, path)),
    read: (path: string) => readFileSync(join(workdir, path), "utf8"),
    write: (files: Record<string, string>) => writeFiles(workdir, files),
  };
}

/** Lets a shell in the world find the built program as `oz0`. */
export function putOnPath({ root, env }: World): void {
  writeFiles(root, { "bin/oz0": `#!/bin/sh\nexec '${process.execPath}' '${program}' "$@"\n` });
  chmodSync(join(root, "bin/oz0"), 0o755);
  env.PATH = `${join(root, "bin")}:${env.PATH}`;
}

/** One process of the built program. */
export class Oz0 {
  stdout = "";
  stderr = "";
  code: number | null = null;
  readonly child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<unknown>;

  constructor(child: ChildProcessWithoutNullStreams) {
    this.child = child;
    child.stdout.setEncoding("utf8").on("data", (text: string) => (this.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => (this.stderr += text));
    child.stdin.on("error", () => {});
    this.#closed = once(child, "close").then(([code]) => (this.code = code));
  }

  get events(): JobEvent[] {
    return this.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  get job(): string {
    return this.events[0]!.job;
  }

  get text(): string {
    return this.all("text")
      .map((event) => event.text)
      .join("");
  }

  get finished(): EventOf<"job.finished"> {
    const last = this.events.at(-1);
    if (last?.type !== "job.finished")
      throw new Error(`The job did not finish:\n${this.stdout}${this.stderr}`);
    return last;
  }

  all<Type extends JobEvent["type"]>(type: Type): EventOf<Type>[] {
    return this.events.filter((event) => event.type === type) as EventOf<Type>[];
  }

  waitFor<Type extends JobEvent["type"]>(type: Type, index = 0): Promise<EventOf<Type>> {
    return eventually(() => {
      const event = this.all(type)[index];
      if (!event) throw new Error(`No ${type} yet:\n${this.stdout}${this.stderr}`);
      return event;
    });
  }

  async finish(input = ""): Promise<this> {
    this.child.stdin.end(input);
    await this.#closed;
    return this;
  }

  kill(signal: NodeJS.Signals): Promise<this> {
    this.child.kill(signal);
    return this.finish();
  }
}

export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 30_000, interval: 25 });
}

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

function writePlugin(folder: string, { agent, harness, acp, env, hooks, manifest, files }: Setup): void {
  const modelEnv = { FAKE_BASE_URL: "${base_url}", FAKE_API_KEY: "${api_key}", FAKE_MODEL: "${model}" };
  const puppet = {
    name: "puppet",
    protocol: "acp",
    command: ["node", "${plugin}/puppet.mjs"],
    acp: { formats: ["openai-chat"], asks: ["*"], env: { ...modelEnv, ...env }, ...acp },
    ...harness,
  };
  writeFiles(folder, {
    "oz0-plugin.yaml": stringify({ name: "team", harnesses: [puppet], hooks, ...manifest }),
    "agents/coder.yaml": stringify({
      name: "coder",
      runtime: "harness:puppet",
      model: { primary: "test/gpt-5" },
      ...agent,
    }),
    ...files,
  });
  copyFileSync(puppetPath, join(folder, "puppet.mjs"));
}
