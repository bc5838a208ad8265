import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createDatabase, runSql } from "@oz0/local-postgres";
import { DatabaseSync } from "@photostructure/sqlite";
import { inject, onTestFinished } from "vitest";
import { openStore, type Store, type StoreOptions } from "../../src/index.ts";

// Only the fleet project has one, and runs the store's tests again on it.
const serverUrl = inject("postgresUrl");
const databases = new Map<string, string>();

const onPostgres = serverUrl !== undefined;

/** On PostgreSQL, each folder stands for a database of its own. */
export function optionsFor(folder: string): StoreOptions {
  if (serverUrl === undefined) return {};
  if (!databases.has(folder)) databases.set(folder, createDatabase(serverUrl));
  return { databaseUrl: databases.get(folder) };
}

/** Changes the database behind the store's back. */
export function tamper(folder: string, sql: string): void {
  const { databaseUrl } = optionsFor(folder);
  if (databaseUrl) return void runSql(databaseUrl, sql);
  const database = new DatabaseSync(join(folder, "store.db"), { timeout: 30_000 });
  database.exec(sql);
  database.close();
}

/** Kills a process from `inProcess`. On PostgreSQL, it also skips the wait for its heartbeat to expire. */
export async function killHolder(folder: string, child: ChildProcess): Promise<void> {
  child.kill("SIGKILL");
  await once(child, "exit");
  if (!onPostgres) return;
  tamper(folder, `update holders set expires_at = now() where client like 'oz0 ${child.pid}-%'`);
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "job-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function openScratchStore(
  folder = scratchFolder(),
  options = optionsFor(folder),
): Promise<Store> {
  const store = await openStore(folder, options);
  onTestFinished(() => store.close());
  return store;
}

export const someJob = { agent: "coder", title: "Fix it", prompt: "Fix it", spec: { model: "m" } };

/** Runs `body` in another process, with `store` open on the built package. */
export function inProcess(
  folder: string,
  body: string,
  options = optionsFor(folder),
): ChildProcessWithoutNullStreams {
  const entry = fileURLToPath(new URL("../../dist/index.js", import.meta.url));
  const source = `const { openStore } = await import(${JSON.stringify(entry)});
    const store = await openStore(${JSON.stringify(folder)}, ${JSON.stringify(options)}); ${body}`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", source]);
  child.stderr.pipe(process.stderr);
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}
