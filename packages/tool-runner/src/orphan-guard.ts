import { spawn } from "node:child_process";
import type { Socket } from "node:net";

// Its input ends when this process does, however that happens.
const script = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';

let guard: Socket | undefined;

/** Names the process groups that must end if this process is killed. One idle shell waits for that. */
export function guardGroups(leaders: Iterable<number>): void {
  guard ??= startGuard();
  guard?.write(`${Array.from(leaders, (pid) => -pid).join(" ")}\n`);
}

function startGuard(): Socket | undefined {
  const child = spawn("/bin/sh", ["-c", script], {
    cwd: "/",
    env: {},
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const forget = () => (guard = undefined);
  child.on("error", forget).on("exit", forget).unref();
  // There is no pipe when the process is out of file descriptors.
  return (child.stdin as Socket | undefined)?.on("error", () => {}).unref();
}
