import { listProcesses, readProcess, unlessGone, type ProcessEntry } from "./list-processes.ts";
import { guardTree } from "./orphan-guard.ts";

const giveUpAfterMs = 2000;
const killAtExit = new Set<() => void>();

/**
 * Follows what descends from `root`, a session leader whose environment holds the variable `mark`. A process
 * belongs to the tree by that variable, by its session or by its parent, since a child may shed any of them.
 */
export function followTree(root: number, mark: string) {
  const rootStarted = readProcess(root)?.started;
  const known = new Map<number, number | undefined>([[root, rootStarted]]);
  const dismissGuard = guardTree(root, mark);

  function note(): ProcessEntry[] {
    const candidates = listProcesses().filter(({ started }) => started >= (rootStarted ?? 0));
    for (const { pid, started } of candidates) {
      // An id that now names another process says nothing about that process's children.
      if ((known.get(pid) ?? started) !== started) known.delete(pid);
    }
    const members = new Set<ProcessEntry>();
    const adopt = (belongs: (entry: ProcessEntry) => boolean) => {
      const found = candidates.filter((entry) => !members.has(entry) && belongs(entry));
      for (const entry of found) {
        members.add(entry);
        known.set(entry.pid, entry.started);
      }
      return found.length > 0;
    };
    adopt((entry) => known.has(entry.pid) || entry.hasVariable(mark));
    while (adopt((entry) => known.has(entry.parent) || known.has(entry.leader)));
    return [...members].filter((entry) => !entry.zombie);
  }

  function killMembers(): boolean {
    return note().filter(({ pid }) => unlessGone(() => process.kill(pid, "SIGKILL"))).length > 0;
  }

  async function kill(): Promise<void> {
    const deadline = Date.now() + giveUpAfterMs;
    // Only an empty pass shows that nothing was forked meanwhile.
    while (killMembers() && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 1));
    dismissGuard();
    killAtExit.delete(killMembers);
    if (killAtExit.size === 0) process.off("exit", killAll);
  }

  if (killAtExit.size === 0) process.on("exit", killAll);
  killAtExit.add(killMembers);
  return { note, kill };
}

function killAll(): void {
  for (const kill of killAtExit) kill();
}
