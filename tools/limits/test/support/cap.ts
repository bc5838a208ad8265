import { execFileSync, spawnSync } from "node:child_process";

export const MiB = 2 ** 20;
/** What a process may take beyond a bare Node, which from version 22 on reserves half a gibibyte for code. */
export const ROOM = 1024 * MiB;
/** A size or a count that no capped process could hold, and no test could wait for. */
export const ENDLESS = 2 ** 40;

const hasPrlimit = spawnSync("prlimit", ["--version"]).status === 0;
export const lacksCap = !hasPrlimit && !process.env.CI;

/** Runs Node, and each process that it starts, under the cap. */
export const cappedNode = hasPrlimit
  ? ["prlimit", `--data=${measureBareNode() + ROOM}`, "--core=0", process.execPath]
  : ["prlimit"];

function measureBareNode(): number {
  const status = execFileSync(process.execPath, ["-p", 'fs.readFileSync("/proc/self/status", "utf8")']);
  return Number(/VmData:\s+(\d+)/.exec(status.toString())![1]) * 1024;
}
