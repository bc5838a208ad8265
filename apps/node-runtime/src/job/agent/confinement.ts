import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { delimiter, dirname } from "node:path";
import { type AgentProcess, spawnAgent } from "@oz0/acp-client";
import { type Finding, openSandbox, type Sandbox, SERVICE_PORT } from "@oz0/sandbox";
import { hostEnv } from "./host-env.ts";
import { hasOwnFolder } from "../repo/place.ts";
import type { Run } from "../run.ts";
import { type SessionFolders, sessionFolders } from "./session-home.ts";
import { type JobSpec, membersOf } from "../spec.ts";

export const HOST_REFUSED = "The sandbox refused";

/** Where an agent runs: in a sandbox, or on the host. */
export interface Confinement {
  /** Where the agent reaches the model proxy. */
  origin: string;
  /** Absent on the host, where neither ACP's files nor its terminals are offered. */
  services?: Pick<Sandbox, "files" | "terminals">;
  spawn(argv: string[], env: Record<string, string>): AgentProcess;
  endTurn(): Promise<void>;
  close(): Promise<void>;
}

export interface Needs {
  folders: SessionFolders;
  readOnly: string[];
  /** Writes the harness's settings, which name the proxy's origin, and returns their paths. */
  writeSettings(origin: string): Promise<string[]>;
  onModelConnection(socket: Socket): void;
}

export function confine(run: Run, needs: Needs): Promise<Confinement> {
  return run.spec.sandbox ? inSandbox(run, needs) : onHost(run, needs);
}

/** Where a harness's set-up program runs: with the session's home, but no repository and no network. */
export async function confineSetup(
  run: Run,
  { folders, readOnly }: Pick<Needs, "folders" | "readOnly">,
): Promise<{ spawn: Confinement["spawn"]; close(): Promise<unknown> }> {
  const { home, state } = folders;
  if (!run.spec.sandbox) return { spawn: spawnerOnHost(folders.setup, home), close: async () => {} };
  const sandbox = await openSandbox({
    id: run.id,
    workdir: folders.setup,
    clones: folders.setup,
    stateRoot: run.tenant.folders.home,
    userEnv: withNodeOnPath(),
    home,
    writable: [state],
    privateFolder: `${folders.sandbox}-setup`,
    readOnly: [process.execPath, ...readOnly],
  });
  return { spawn: spawnerIn(sandbox), close: () => sandbox.close() };
}

function reportFindings({ log }: Pick<Run, "log">, findings: Finding[]): void {
  for (const { message } of findings) void log.add({ type: "notice", text: message });
}

async function inSandbox(run: Run, needs: Needs): Promise<Confinement> {
  const { agent, workdir, allowHosts, shadow, parent } = run.spec;
  const origin = `http://127.0.0.1:${SERVICE_PORT}`;
  const sandbox = await openSandbox({
    id: run.id,
    workdir,
    clones: hasOwnFolder(run.spec) ? workdir : undefined,
    stateRoot: run.tenant.folders.home,
    userEnv: withNodeOnPath(),
    home: needs.folders.home,
    writable: [needs.folders.state],
    privateFolder: needs.folders.sandbox,
    readOnlyWorkdir: shadow,
    shareGitWith: parent && sessionFolders(run.tenant.folders.job(run.lease.job.root)).sandbox,
    readOnly: [process.execPath, ...needs.readOnly, ...agent.sandbox.read],
    pinned: await needs.writeSettings(origin),
    masks: masksOf(run.spec),
    onConnection: (socket) => needs.onModelConnection(socket),
    network: {
      allow: [...agent.sandbox.network, ...allowHosts],
      ask:
        run.options.onApproval === "ask" ? ({ host, port }) => askForHost(run, `${host}:${port}`) : undefined,
      onRefused: ({ host, port, reason }) =>
        void run.log.add({ type: "notice", text: `${HOST_REFUSED} ${host}:${port}: ${reason}` }),
    },
  });
  return {
    origin,
    services: sandbox,
    spawn: spawnerIn(sandbox),
    endTurn: async () => reportFindings(run, await sandbox.endTurn()),
    close: async () => reportFindings(run, await sandbox.close()),
  };
}

// Colleagues share a workdir. With one set of masks, none can plant another's settings or remove what covers them.
function masksOf(spec: JobSpec) {
  const masks = membersOf(spec).flatMap(({ harness }) => harness.acp.mask);
  return [...new Map(masks.map((mask) => [mask.path, mask])).values()];
}

function askForHost(run: Run, host: string): Promise<boolean> {
  const request = {
    kind: "host",
    host,
    title: host,
    reason: "the agent wants to reach a host that it is not given",
  } as const;
  return run.inbox.ask(request, run.stopped).then(
    (answer) => answer.allowed,
    () => false,
  );
}

async function onHost({ spec }: Run, needs: Needs): Promise<Confinement> {
  const server = createServer({ noDelay: true }, (socket) => needs.onModelConnection(socket)).listen(
    0,
    "127.0.0.1",
  );
  await once(server.unref(), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await needs.writeSettings(origin).catch((error) => {
    server.close();
    throw error;
  });
  return {
    origin,
    spawn: spawnerOnHost(spec.workdir, needs.folders.home),
    endTurn: async () => {},
    close: async () => void server.close(),
  };
}

function spawnerIn(sandbox: Sandbox): Confinement["spawn"] {
  return (argv, env) => {
    const child = sandbox.spawn(argv, env);
    const { stdin, stdout, stderr, exit } = child;
    return { command: argv.join(" "), stdin, stdout, stderr, exited: exit, kill: () => child.kill() };
  };
}

function spawnerOnHost(cwd: string, home: string): Confinement["spawn"] {
  return ([command, ...args], env) =>
    spawnAgent({ command: command!, args, cwd, env: { ...hostEnv(), HOME: home, ...env } });
}

// The sandbox shows the libraries of the programs on the PATH, and some builds of Node cannot start without theirs.
function withNodeOnPath(): NodeJS.ProcessEnv {
  return {
    ...process.env,
    PATH: [process.env.PATH, dirname(process.execPath)].filter(Boolean).join(delimiter),
  };
}
