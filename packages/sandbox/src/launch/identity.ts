import { existsSync } from "node:fs";
import { realPath } from "../paths.ts";
import type { Launchers } from "./find-launchers.ts";

// The kernel lets root write these even without capabilities.
const ROOT_WRITABLE_PROC = [
  "sys",
  "sysrq-trigger",
  "irq",
  "bus",
  "fs",
  "acpi",
  "scsi",
  "asound",
  "dynamic_debug",
];

export const isRoot = () => process.getuid?.() === 0;

/** Root appears inside as an ordinary user: without capabilities, uid 0 could not start an agent's own sandbox. */
export function innerIds(): { uid: number; gid: number } {
  return isRoot() ? { uid: 1000, gid: 1000 } : { uid: process.getuid!(), gid: process.getgid!() };
}

/** What each process needs on top when the real user is root. */
export function rootGuards({ bwrap }: Launchers): string[] {
  if (!isRoot()) return [];
  const covered = ROOT_WRITABLE_PROC.map((name) => `/proc/${name}`).filter((path) => existsSync(path));
  return [
    ...covered.flatMap((path) => ["--ro-bind", path, path]),
    // Under a partly covered /proc no nested sandbox may mount its own. Agents that bring a bubblewrap along cope
    // with that, but prefer the system's, whose wording of the refusal they do not recognise.
    ...[...new Set(bwrap.map((path) => realPath(path)))].flatMap((path) => ["--ro-bind", "/dev/null", path]),
  ];
}
