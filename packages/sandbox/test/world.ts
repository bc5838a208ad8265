import { execFileSync, spawn } from "node:child_process";
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { describe, onTestFinished } from "vitest";
import { diagnoseSandbox, openSandbox, type Sandbox, type SandboxOptions } from "../src/index.ts";

const problem = await diagnoseSandbox();
if (problem && process.env.CI) throw new Error(problem.cause);
if (problem) console.warn(`Skipping the sandbox's tests: ${problem.cause}`);
export const describeSandbox = describe.skipIf(problem);

/** This user and, for root, an ordinary one too. */
export const USERS = [process.getuid!(), ...(process.getuid!() === 0 ? [4242] : [])];

export type World = ReturnType<typeof createWorld>;

/** A user's home with a project and a state folder in it, all removed when the test ends. */
export function createWorld(files: Record<string, string> = {}) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "sandbox-")));
  const userHome = join(base, "user");
  const stateRoot = join(userHome, ".oz0");
  const workdir = join(userHome, "project");
  const opened: Sandbox[] = [];
  onTestFinished(async () => {
    await Promise.all(opened.map((sandbox) => sandbox.close()));
    execFileSync("chmod", ["-R", "u+rwx", base]);
    rmSync(base, { recursive: true, force: true });
  });
  mkdirSync(workdir, { recursive: true });
  writeFiles(userHome, {
    ".gitconfig": "[user]\nname = Test User\nemail = user@example.com\n[init]\ndefaultBranch = main\n",
  });
  writeFiles(workdir, files);
  const userEnv = {
    PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
    HOME: userHome,
    GIT_CONFIG_NOSYSTEM: "1",
  };
  const options = {
    id: "j1",
    workdir,
    userHome,
    stateRoot,
    userEnv,
    home: join(stateRoot, "jobs/j1/home"),
    privateFolder: join(stateRoot, "jobs/j1/private"),
  } satisfies SandboxOptions;

  return {
    ...options,
    base,
    /** Runs a script on the host, as the user would. */
    host: (script: string, cwd = workdir) =>
      execFileSync("bash", ["-ec", script], {
        cwd,
        env: userEnv,
        encoding: "utf8",
        stdio: ["ignore", "pipe", "pipe"],
      }).trimEnd(),
    async open(more: Partial<SandboxOptions> = {}) {
      const sandbox = await openSandbox({ ...options, ...more });
      opened.push(sandbox);
      return sandbox;
    },
    /** Runs a script in a sandbox that another process holds. */
    startJob(
      script: string,
      {
        uid = USERS[0]!,
        terminal = false,
        ...more
      }: Partial<SandboxOptions> & { uid?: number; terminal?: boolean } = {},
    ) {
      const program = join(base, "run-job.mjs");
      writeFileSync(program, bundledJob());
      const other = uid === USERS[0] ? {} : { uid, gid: uid };
      if (uid !== USERS[0]) execFileSync("chown", ["-R", `${uid}:${uid}`, base]);
      const child = spawn(process.execPath, [program], {
        ...other,
        cwd: "/",
        env: userEnv,
        stdio: ["pipe", "pipe", "inherit"],
      });
      child.stdin.end(JSON.stringify({ options: { ...options, ...more }, script, terminal }));
      return child;
    },
  };
}

export function createRepository(files: Record<string, string> = { "a.txt": "a\n" }): World {
  const world = createWorld(files);
  world.host("git init -q; git add -A; git commit -qm first");
  return world;
}

/** A file that begins with `#!` is made executable. */
export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
    if (content.startsWith("#!")) chmodSync(join(folder, name), 0o755);
  }
}

/** Runs a script as the agent and returns its output. A failure throws. */
export async function inside(
  sandbox: Sandbox,
  script: string,
  env?: Record<string, string>,
): Promise<string> {
  const agent = sandbox.spawn(["bash", "-es"], env);
  agent.stdin.end(script);
  const [stdout, stderr, { code }] = await Promise.all([text(agent.stdout), text(agent.stderr), agent.exit]);
  if (code !== 0) throw new Error(`Exit ${code}: ${stdout}${stderr}`);
  return stdout.trimEnd();
}

/** Shell that prints, for each named attempt, whether it worked. */
export function attempts(commands: Record<string, string>): string {
  return Object.entries(commands)
    .map(
      ([name, command]) =>
        `if (${command}) >/dev/null 2>&1 </dev/null; then echo "${name}: yes"; else echo "${name}: no"; fi`,
    )
    .join("\n");
}

export function worked(output: string): string[] {
  return [...output.matchAll(/^(.*): yes$/gm)].map(([, name]) => name!);
}

export function commandLinesWith(marker: string): string[] {
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        return [readFileSync(`/proc/${pid}/cmdline`, "utf8")].filter((line) => line.includes(marker));
      } catch {
        return [];
      }
    });
}

let bundle: string | undefined;
function bundledJob(): string {
  const entryPoints = [fileURLToPath(new URL("fixtures/run-job.ts", import.meta.url))];
  return (bundle ??= buildSync({ entryPoints, bundle: true, platform: "node", format: "esm", write: false })
    .outputFiles[0]!.text);
}
