import { spawn } from "node:child_process";

// The read ends when this process does, however that happens. Only Linux shows who has the mark.
const script = `read -r _
kill -s KILL -- "-$1"
for pass in 1 2 3; do kill -s KILL $(grep -ls "$2=" /proc/[0-9]*/environ | cut -d / -f 3) || break; done`;

/** Ends `root`'s group, and whatever has the variable `mark`, if this process is killed. Returns what calls that off. */
export function guardTree(root: number, mark: string): () => void {
  const guard = spawn("/bin/sh", ["-c", script, "guard", String(root), mark], {
    cwd: "/",
    env: { PATH: process.env.PATH },
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  guard.on("error", () => {}).unref();
  return () => void guard.kill("SIGKILL");
}
