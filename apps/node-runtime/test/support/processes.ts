import { readdirSync, readFileSync } from "node:fs";

/** The command lines of living processes whose command or environment holds `mark`, such as a job's id. */
export function processesMarked(mark: string): string[] {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      const [command, environment] = ["cmdline", "environ"].map((name) =>
        readFileSync(`/proc/${pid}/${name}`, "latin1"),
      );
      return `${command}${environment}`.includes(mark) ? [command!.replaceAll("\0", " ")] : [];
    } catch {
      return [];
    }
  });
}
