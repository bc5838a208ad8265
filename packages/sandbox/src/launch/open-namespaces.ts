import { spawn, type ChildProcess, type IOType } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { realPath } from "../paths.ts";
import { SandboxError } from "../sandbox-error.ts";
import type { Exit } from "../types.ts";
import { mountOptions, type Mount } from "../view/mounts.ts";
import { SYSTEM_FOLDERS } from "../view/system.ts";
import { BWRAP_CHANNELS, encodeOptions, exitOf, handOver } from "./bwrap-io.ts";
import type { Launchers } from "./find-launchers.ts";
import { innerIds, isRoot, rootGuards } from "./identity.ts";
import { failedLaunch } from "./problems.ts";

interface Command {
  argv: readonly string[];
  cwd: string;
  env: Readonly<Record<string, string>>;
  stdio: [IOType, IOType | number, IOType | number];
  /** Lets what the command left in the background run until the namespaces close. */
  linger?: boolean;
}

export interface Running {
  child: ChildProcess;
  exit: Promise<Exit>;
  kill(): void;
}

export interface Namespaces {
  /** The host's path to the sandbox's root, with all its mounts. */
  readonly view: string;
  /** A command prefix that runs a trusted program of the host in the sandbox's network. */
  readonly joinNetwork: [string, ...string[]];
  run(command: Command): Running;
  /** Resolves when no process is left. */
  close(): Promise<void>;
}

const VIEW = "/view";
const JOINED = { user: "user", net: "net", mount: "mnt", pid: "pid", ipc: "ipc", uts: "uts" };
// When its input ends, however our process died, the holder exits, and the kernel kills its whole PID namespace.
const HOLDER = 'echo; while read pid; do kill -9 "$pid"; done';

/**
 * Starts a holder that owns a job's network and its mounts, which are made once, before the agent can race them.
 * Each command joins the holder, then takes user and PID namespaces of its own, with the mounts as its root.
 */
export async function openNamespaces(launchers: Launchers, mounts: readonly Mount[]): Promise<Namespaces> {
  const options = encodeOptions(holderOptions(mounts));
  const holder = spawn(launchers.bwrap[0], [...BWRAP_CHANNELS, "/bin/sh", "-c", HOLDER], {
    cwd: "/",
    env: {},
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe", "pipe"],
  });
  const gone = exitOf(holder);
  const [pid] = await Promise.all([handOver(holder, options), whenReady(holder)]);
  holder.stdin.on("error", () => {});

  // Descriptors, unlike a pid, can never come to mean another process's namespaces.
  const held: number[] = [];
  function hold(entry: string): string {
    try {
      held.push(openSync(`/proc/${pid}/${entry}`, "r"));
    } catch (error) {
      holder.stdin.end();
      throw failedLaunch((error as Error).message);
    }
    return `/proc/${process.pid}/fd/${held.at(-1)}`;
  }
  const join = Object.entries(JOINED).map(([flag, file]) => `--${flag}=${hold(`ns/${file}`)}`);
  const launch = [
    "--preserve-credentials",
    ...join,
    VIEW + realPath(launchers.bwrap[0]),
    ...BWRAP_CHANNELS,
    "--",
  ];
  const confinement = [...commandOptions(), ...rootGuards(launchers), "--remount-ro", "/"];
  let closed: Promise<void> | undefined;

  return {
    view: hold("root") + VIEW,
    joinNetwork: [launchers.nsenter, "--preserve-credentials", ...join.slice(0, 2)],
    run({ argv, cwd, env, stdio, linger }) {
      if (closed) throw new SandboxError("refused", "The sandbox is closed.");
      const options = encodeOptions([
        ...confinement,
        ...(linger ? [] : ["--die-with-parent"]),
        "--chdir",
        cwd,
        ...Object.entries(env).flatMap((variable) => ["--setenv", ...variable]),
      ]);
      const child = spawn(launchers.nsenter, [...launch, ...argv], {
        cwd: "/",
        env: {},
        detached: true,
        stdio: [...stdio, "pipe", "pipe"],
      });
      const first = handOver(child, options);
      // That pid has a meaning only in the holder's namespace, so the holder does the killing.
      const kill = (pid?: number) =>
        pid && !closed && child.exitCode === null && holder.stdin.write(`${pid}\n`);
      return { child, exit: exitOf(child), kill: () => void first.then(kill) };
    },
    close() {
      holder.stdin.end();
      return (closed ??= gone.then(() => held.forEach((descriptor) => closeSync(descriptor))));
    },
  };
}

function holderOptions(mounts: readonly Mount[]): string[] {
  return [
    ["user", "pid", "net", "ipc", "uts", "cgroup-try"].map((kind) => `--unshare-${kind}`),
    // With any other uid bubblewrap nests a second user namespace, from which the rest cannot be joined.
    ["--uid", "0", "--gid", "0", "--cap-drop", "ALL", "--as-pid-1", "--hostname", "sandbox"],
    ["--proc", "/proc", "--dir", "/tmp"],
    // For root, bubblewrap covers parts of /proc, and a command may mount its own only while a whole one is in sight.
    isRoot() ? ["--bind", "/proc", "/whole-proc"] : [],
    [...SYSTEM_FOLDERS, "/etc"].flatMap((folder) => ["--symlink", VIEW + folder, folder]),
    [
      "--dev",
      `${VIEW}/dev`,
      "--symlink",
      `${VIEW}/dev`,
      "/dev",
      "--dir",
      `${VIEW}/proc`,
      "--dir",
      `${VIEW}/etc`,
    ],
    mountOptions(mounts, VIEW),
  ].flat();
}

function commandOptions(): string[] {
  const { uid, gid } = innerIds();
  return [
    ["--unshare-user", "--unshare-pid", "--new-session", "--cap-drop", "ALL"],
    ["--uid", String(uid), "--gid", String(gid), "--dev-bind", VIEW, "/", "--proc", "/proc"],
  ].flat();
}

async function whenReady(holder: ChildProcess): Promise<void> {
  let stderr = "";
  holder.stderr?.on("data", (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-2000)));
  const ended = once(holder, "close").then(
    () => failedLaunch(stderr),
    (error: Error) => failedLaunch(error.message),
  );
  const failure = await Promise.race([
    ended,
    new Promise<void>((ready) => holder.stdout?.once("data", () => ready())),
  ]);
  if (failure) throw failure;
}
