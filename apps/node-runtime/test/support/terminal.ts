import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { eventually, program, type World } from "./world.ts";

/** A test that needs such a program is skipped without it, except in CI, where it fails. */
export function lacks(name: string): boolean {
  return spawnSync("sh", ["-c", 'command -v "$0"', name]).status !== 0 && process.env.CI !== "true";
}

export const lacksTmux = lacks("tmux");

export function atTerminal(world: World, ...args: string[]) {
  return openTerminal(world, process.execPath, program, ...args);
}

/** Runs a program at a real terminal, on a tmux server of the test's own. */
export function openTerminal(world: World, ...command: string[]) {
  const tmux = (...words: string[]) =>
    execFileSync("tmux", ["-u", "-S", join(world.root, "tmux"), "-f", "/dev/null", ...words], {
      cwd: world.workdir,
      env: { ...world.env, LANG: "C.UTF-8" },
      encoding: "utf8",
    });
  const shell = 'trap : INT; "$@"; echo "exit $?"; exec sleep 600';
  tmux("new-session", "-d", "-x", "160", "-y", "50", "sh", "-c", shell, "sh", ...command);
  onTestFinished(() => void tmux("kill-server"));

  const screen = () => tmux("capture-pane", "-p", "-J", "-S", "-");
  return {
    screen,
    press: (...keys: string[]) => void tmux("send-keys", ...keys),
    shows: (text: string | RegExp) => eventually(() => expect(screen()).toMatch(text)),
  };
}
