import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openSandbox, type SandboxOptions } from "@oz0/sandbox";
import { interleave, timed } from "../measure.ts";
import { scratchFolder } from "../places.ts";
import { goal, table } from "../report.ts";

const COMMANDS = 32;
/** The least that confines a command: new namespaces, the host's root read-only, a /proc and a /dev. */
const BARE = ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev"];
/** Confines nothing: one mount, and no namespace but the mount namespace. */
const ONE_MOUNT = ["--ro-bind", "/", "/"];

export async function run(): Promise<void> {
  const options = createProject();
  const sandbox = await openSandbox(options);
  const { terminals } = sandbox;
  const terminal = (command: string, args?: string[]) => async () => {
    const id = await terminals.createTerminal({ command, args });
    const { exitCode } = await terminals.waitForTerminalExit(id);
    const { output } = await terminals.terminalOutput(id);
    await terminals.releaseTerminal(id);
    if (exitCode !== 0) throw new Error(output);
  };
  const commands = await interleave({
    "terminal, a program": each(terminal("true", ["x"])),
    "terminal, a shell line": each(terminal("true")),
    "bare bwrap true": each(() => runToEnd("bwrap", [...BARE, "true"])),
    "bwrap with one mount": each(() => runToEnd("bwrap", [...ONE_MOUNT, "true"])),
  });
  await sandbox.close();
  table(`One command (bare is \`bwrap ${BARE.join(" ")} true\`)`, commands);
  goal(
    "terminal command / bare bwrap true",
    commands["terminal, a shell line"].ms / commands["bare bwrap true"].ms,
    2,
  );

  const sessions = await interleave({
    sandboxed: () => runSession(options),
    unconfined: () => timed(() => runToEnd(process.execPath, ["-e", ""])),
  });
  table("A session whose agent is an empty Node program, in a git repository with three masks", sessions);
}

async function runSession(options: SandboxOptions) {
  const start = performance.now();
  const sandbox = await openSandbox(options);
  const openMs = performance.now() - start;
  // Waiting for input makes the agent wait for the sandbox's ports too.
  const agent = sandbox.spawn([process.execPath, "-e", "require('fs').readFileSync(0)"]);
  agent.stdin.end();
  if ((await agent.exit).code !== 0) throw new Error("The agent failed.");
  const { ms: closeMs } = await timed(() => sandbox.close());
  return { ms: performance.now() - start, openMs, closeMs };
}

function each(command: () => Promise<void>) {
  return async () => {
    const { ms } = await timed(async () => {
      for (let count = 0; count < COMMANDS; count++) await command();
    });
    return { ms: ms / COMMANDS };
  };
}

async function runToEnd(program: string, args: string[]): Promise<void> {
  const [code] = await once(spawn(program, args, { env: { PATH: process.env.PATH } }), "close");
  if (code !== 0) throw new Error(`${program} exited with ${code}.`);
}

function createProject(): SandboxOptions {
  const folder = scratchFolder();
  const [workdir, stateRoot] = [join(folder, "project"), join(folder, "state")];
  mkdirSync(workdir);
  writeFileSync(join(workdir, "a.txt"), "a\n");
  const script =
    "git init -q && git add . && git -c user.name=bench -c user.email=bench@example.com commit -qm first";
  execFileSync("sh", ["-c", script], { cwd: workdir });
  return {
    id: "bench",
    workdir,
    stateRoot,
    home: join(stateRoot, "home"),
    privateFolder: join(stateRoot, "private"),
    readOnly: [process.execPath],
    masks: [
      { path: ".agent", folder: true },
      { path: ".tools/plugins", folder: true },
      { path: "agent.json", folder: false, content: "{}" },
    ],
    onConnection: (socket) => socket.end(),
  };
}
