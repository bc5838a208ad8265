import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { eventually, program, type World } from "./world.ts";

/** Terminal tests are skipped without tmux, except in CI, where they fail. */
export const lacksTmux = spawnSync("tmux", ["-V"]).status !== 0 && process.env.CI !== "true";

/** Runs oz0 at a real terminal, on a tmux server of the test's own. */
export function atTerminal(world: World, ...args: string[]) {
  const tmux = (...words: string[]) =>
    execFileSync("tmux", ["-u", "-S", join(world.root, "tmux"), "-f", "/dev/null", ...words], {
      cwd: world.workdir,
      env: { ...world.env, LANG: "C.UTF-8" },
      encoding: "utf8",
    });
  const shell = 'trap : INT; "$@"; echo "exit $?"; exec sleep 600';
  tmux(
    "new-session",
    "-d",
    "-x",
    "160",
    "-y",
    "50",
    "sh",
    "-c",
    shell,
    "sh",
    process.execPath,
    program,
    ...args,
  );
  onTestFinished(() => void tmux("kill-server"));

  const screen = () => tmux("capture-pane", "-p", "-J", "-S", "-");
  return {
    screen,
    press: (...keys: string[]) => void tmux("send-keys", ...keys),
    shows: (text: string | RegExp) => eventually(() => expect(screen()).toMatch(text)),
  };
}
