import { readFileSync } from "node:fs";
import { attempt } from "../paths.ts";

/** Text that tells a running process from an earlier one with the same id. Undefined once it is dead. */
export function identifyProcess(pid: number): string | undefined {
  if (process.platform !== "linux") return attempt(() => process.kill(pid, 0)) && "running";
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, "latin1"));
  const fields = stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (!fields || fields[0] === "Z") return undefined;
  const boot = attempt(() => readFileSync("/proc/sys/kernel/random/boot_id", "latin1"));
  return `${fields[19]} ${boot?.trim()}`;
}
