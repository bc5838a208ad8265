import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Fields } from "../script.ts";
import { connect } from "./peer.ts";

export interface McpServer {
  command: string;
  args: string[];
  env: { name: string; value: string }[];
}

export async function run(command: string, signal: AbortSignal): Promise<Fields> {
  const { exec } = await import("node:child_process");
  return new Promise((resolve) => {
    exec(command, { signal }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, output: stdout + stderr }),
    );
  });
}

export function write(path: string, content: string): Fields {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return {};
}

export async function callModel(path: string, body: Fields, signal: AbortSignal): Promise<Fields> {
  const { FAKE_BASE_URL, FAKE_API_KEY, FAKE_MODEL } = process.env;
  const response = await fetch(`${FAKE_BASE_URL}${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${FAKE_API_KEY}` },
    body: JSON.stringify({ model: FAKE_MODEL, messages: [{ role: "user", content: "Hello." }], ...body }),
    signal,
  });
  return { status: response.status, body: await response.text() };
}

export async function startMcp({ command, args, env }: McpServer) {
  const { spawn } = await import("node:child_process");
  const child = spawn(command, args, {
    env: { ...process.env, ...Object.fromEntries(env.map(({ name, value }) => [name, value])) },
    stdio: ["pipe", "pipe", "inherit"],
  });
  await once(child, "spawn");
  const server = connect(child.stdout, child.stdin, () => {});
  const clientInfo = { name: "puppet", version: "0" };
  await server.request("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
  server.send({ method: "notifications/initialized" });
  return server;
}

export async function startGrandchild(options: { pidFile: string; orphan?: boolean; cleanEnv?: boolean }) {
  const { spawn } = await import("node:child_process");
  const stubborn = `trap '' TERM HUP INT; echo $$ > "$0.new"; mv "$0.new" "$0"; exec sleep 300`;
  const launcher = `sh -c "$0" "$1" & ${options.orphan ? "" : "wait"}`;
  spawn("/bin/sh", ["-c", launcher, stubborn, options.pidFile], {
    detached: true,
    stdio: ["ignore", "inherit", "inherit"],
    env: options.cleanEnv ? { PATH: process.env.PATH } : process.env,
  });
  await waitForFile(options.pidFile);
}

export async function waitForFile(path: string, signal?: AbortSignal): Promise<void> {
  while (!existsSync(path)) await setTimeout(5, undefined, { signal });
}
