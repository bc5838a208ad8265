import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { puppetEnv, puppetPath, script, type Moments, type Steps } from "@oz0/fake-acp";
import { onTestFinished, vi } from "vitest";
import { openSession, type SessionEvent, type SessionOptions } from "../src/index.ts";

export const allow = { outcome: "selected", optionId: "allow_once" } as const;
export const refuse = { outcome: "selected", optionId: "reject_once" } as const;

export function puppet(moments: Moments = {}) {
  return {
    command: process.execPath,
    args: [puppetPath],
    env: { PATH: process.env.PATH, ...puppetEnv(moments) },
  };
}

/** Opens a session with the puppet, or with `options.agent`, and records its events. */
export async function open(options: Partial<SessionOptions> = {}, moments?: Moments) {
  const events: SessionEvent[] = [];
  const session = await openSession({
    agent: puppet(moments),
    cwd: tmpdir(),
    onEvent: (event) => void events.push(event),
    onPermission: () => allow,
    ...options,
  });
  onTestFinished(() => session.kill());
  const text = () => events.map((event) => (event.type === "text" ? event.text : "")).join("");
  return {
    session,
    events,
    text,
    play: (...steps: Steps) => session.prompt(script(...steps)),
    calls: () => events.flatMap((event) => (event.type === "tool" ? [event.call] : [])),
    echoes: () =>
      text()
        .trim()
        .split("\n")
        .map((line): unknown => JSON.parse(line)),
  };
}

export function scratchFile(): string {
  const folder = mkdtempSync(join(tmpdir(), "acp-client-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "file");
}

export function isRunning(pidFile: string): boolean {
  const pid = readFileSync(pidFile, "utf8").trim();
  const { stdout, error } = spawnSync("ps", ["-o", "state=", "-p", pid], { encoding: "utf8" });
  if (error) throw error;
  return /^[^Z]/.test(stdout);
}

export function until(check: () => void): Promise<void> {
  return vi.waitFor(check, { timeout: 30_000, interval: 5 });
}
