import { execFileSync } from "node:child_process";
import { closeSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";

export interface ProcessEntry {
  pid: number;
  parent: number;
  /** The leader of its session, or of its process group where sessions cannot be seen. */
  leader: number;
  /** Grows with the time of its start, and tells it from an earlier process with the same id. */
  started: number;
  zombie: boolean;
  hasVariable(name: string): boolean;
}

const statBuffer = Buffer.allocUnsafe(1024);

export function listProcesses(): ProcessEntry[] {
  if (process.platform !== "linux") return listWithPs();
  return readdirSync("/proc").flatMap((name) => (Number(name) > 0 && readProcess(Number(name))) || []);
}

/** Reads one process from Linux's /proc, unless it is gone. */
export function readProcess(pid: number): ProcessEntry | undefined {
  const stat = unlessGone(() => {
    const file = openSync(`/proc/${pid}/stat`, "r");
    try {
      return statBuffer.toString("latin1", 0, readSync(file, statBuffer));
    } finally {
      closeSync(file);
    }
  });
  if (!stat) return undefined;
  // The program's name comes first, in brackets, and may hold anything.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ", 20);
  return {
    pid,
    parent: Number(fields[1]),
    leader: Number(fields[3]),
    started: Number(fields[19]),
    zombie: fields[0] === "Z" && fields[17] === "1",
    hasVariable: (name) =>
      unlessGone(() => readFileSync(`/proc/${pid}/environ`).includes(`${name}=`)) ?? false,
  };
}

function listWithPs(): ProcessEntry[] {
  const table = execFileSync("/bin/ps", ["-AEww", "-o", "pid=,ppid=,pgid=,state=,lstart=,command="], {
    encoding: "latin1",
    env: { LC_ALL: "C" },
    maxBuffer: Infinity,
  });
  return Array.from(table.matchAll(/^ *(\d+) +(\d+) +(\d+) +(\S+) +(.{24})(.*)$/gm), (row) => ({
    pid: Number(row[1]),
    parent: Number(row[2]),
    leader: Number(row[3]),
    started: Date.parse(row[5]!),
    zombie: row[4]!.startsWith("Z"),
    hasVariable: (name) => row[6]!.includes(`${name}=`),
  }));
}

/** A process can exit at any moment, or belong to another user. */
export function unlessGone<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
