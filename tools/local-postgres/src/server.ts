import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { findProgram } from "./programs.ts";

const run = promisify(execFile);

/** A crash skips the last checkpoint, so the next start recovers from the write-ahead log. */
const stopSignals = { clean: "SIGINT", crash: "SIGQUIT" } as const;
type Stop = keyof typeof stopSignals;

export interface LocalPostgres {
  /** Of an empty database, with its password. It stays the same through restarts. */
  url: string;
  stop(how?: Stop): Promise<void>;
  start(): Promise<void>;
  restart(how?: Stop): Promise<void>;
  /** Stops the server and deletes its files. */
  close(): Promise<void>;
}

/** `fsync` is for benchmarks: a test cannot tell the difference, short of a power cut. */
export async function startPostgres({ fsync = false } = {}): Promise<LocalPostgres> {
  const folder = mkdtempSync(join(tmpdir(), "oz0-postgres-"));
  const user = chooseUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: {} };
  const password = randomUUID();
  writeFileSync(join(folder, "password"), password, { mode: 0o644 });
  const access = ["--username=oz0", "--pwfile=password", "--auth=scram-sha-256"];
  // Like most real servers, it does not sort text by its bytes.
  const locale = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en"];
  await run(findProgram("initdb"), ["--pgdata=data", "--no-sync", ...access, ...locale], options);

  const port = await findFreePort();
  const url = `postgres://oz0:${password}@127.0.0.1:${port}/postgres`;
  const settings = { port, fsync, listen_addresses: "127.0.0.1", unix_socket_directories: "" };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  let server: ChildProcess | undefined;
  const abandon = () => server?.kill(stopSignals.crash);
  process.once("exit", abandon);

  async function start(): Promise<void> {
    let log = "";
    server = spawn(findProgram("postgres"), ["-D", "data", ...flags], {
      ...options,
      stdio: ["ignore", "ignore", "pipe"],
    });
    server.stderr!.on("data", (chunk) => (log = (log + String(chunk)).slice(-4096)));
    while (!log.includes("ready to accept connections")) {
      if (!isRunning(server)) throw new Error(`PostgreSQL did not start:\n${log}`);
      await sleep(10);
    }
  }

  async function stop(how: Stop = "clean"): Promise<void> {
    if (!server || !isRunning(server)) return;
    server.kill(stopSignals[how]);
    await once(server, "exit");
  }

  await start();
  return {
    url,
    start,
    stop,
    restart: (how) => stop(how).then(start),
    async close() {
      await stop("crash");
      process.off("exit", abandon);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** PostgreSQL refuses to run as root. */
function chooseUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const read = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: read("-u"), gid: read("-g") };
}

/** Below the ports that the kernel hands out, so that no connection takes it while the server is stopped. */
export async function findFreePort(): Promise<number> {
  for (;;) {
    const probe = createServer().listen(20_000 + Math.floor(Math.random() * 12_000), "127.0.0.1");
    if (!(await once(probe, "listening").catch(() => false))) continue;
    const { port } = probe.address() as AddressInfo;
    await once(probe.close(), "close");
    return port;
  }
}

export function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}
