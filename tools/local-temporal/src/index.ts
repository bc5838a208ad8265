import { type ChildProcess, execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { findFreePort, isRunning } from "@oz0/local-postgres";

const ATTEMPTS = 3;

export const hasTemporal = spawnSync("temporal", ["--version"]).status === 0;

export type LocalTemporal = Awaited<ReturnType<typeof startTemporal>>;

/** Runs `temporal server start-dev` on a file, so that its workflows and its address last through restarts. */
export async function startTemporal(namespaces: string[] = [], settings: string[] = []) {
  if (!hasTemporal) throw new Error("temporal is not on the PATH. Install conda-forge's temporalio-cli.");
  const folder = mkdtempSync(join(tmpdir(), "oz0-temporal-"));
  const port = await findFreePort();
  const address = `127.0.0.1:${port}`;
  // The server would otherwise ask its makers for the latest version.
  const env = { PATH: process.env.PATH, HOME: folder, TEMPORAL_VERSION_CHECK_DISABLED: "1" };
  const flags = [
    "--headless",
    "--ip=127.0.0.1",
    `--port=${port}`,
    `--db-filename=${join(folder, "temporal.db")}`,
    "--sqlite-pragma=journal_mode=wal",
    "--sqlite-pragma=synchronous=normal",
    ...["frontend.enableServerVersionCheck=false", ...settings].map(
      (setting) => `--dynamic-config-value=${setting}`,
    ),
    ...namespaces.map((name) => `--namespace=${name}`),
  ];
  let server: ChildProcess;
  const abandon = () => server.kill("SIGKILL");

  async function start(attempt = 1): Promise<void> {
    let log = "";
    server = spawn("temporal", ["server", "start-dev", ...flags], { env, stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [server.stdout!, server.stderr!])
      stream.on("data", (chunk) => (log = (log + String(chunk)).slice(-16_384)));
    while (!/Server: +\S+:\d+/.test(log)) {
      // On a very busy machine the server runs into its own time limits while it starts.
      if (!isRunning(server) && attempt < ATTEMPTS) return start(attempt + 1);
      if (!isRunning(server)) throw new Error(`Temporal did not start:\n${log}`);
      await sleep(25);
    }
  }

  async function kill(): Promise<void> {
    if (isRunning(server) && abandon()) await once(server, "exit");
  }

  process.once("exit", abandon);
  await start();
  return {
    address,
    start,
    kill,
    get pid() {
      return server.pid!;
    },
    /** Runs a `temporal` command against the server, and returns its JSON. */
    async ask(...args: string[]) {
      const options = { env, maxBuffer: Infinity };
      const { stdout } = await promisify(execFile)(
        "temporal",
        [...args, `--address=${address}`, "--output=json"],
        options,
      );
      return JSON.parse(stdout);
    },
    async close() {
      await kill();
      process.off("exit", abandon);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
