import { readdirSync, readFileSync } from "node:fs";

/** Kills a group leader with its group and, on Linux, with descendants that started groups of their own. */
export function killTree(leader: number): void {
  for (const pid of listTree(leader)) killGroup(pid);
}

export function killGroup(leader: number, signal: NodeJS.Signals = "SIGKILL"): void {
  try {
    process.kill(-leader, signal);
  } catch {
    // It leads no group, or the group has ended.
  }
}

export function listTree(pid: number): number[] {
  return [pid, ...listChildren(pid).flatMap(listTree)];
}

function listChildren(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g) ?? [])
      .map(Number);
  } catch {
    return [];
  }
}
