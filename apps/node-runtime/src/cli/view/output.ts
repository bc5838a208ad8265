import { formatProblem, type Problem } from "@oz0/plugin-manifest/light";
import { oneLine, printable, printableJson } from "@oz0/printable";
import { exitCodes } from "../exit-codes.ts";

export interface OutputOptions {
  json?: boolean;
}

export function say(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Says what happens, from now on, once standard output cannot be written. */
export function onOutputLost(react: () => void): void {
  let told = false;
  process.stdout.removeAllListeners("error").on("error", ({ code }: NodeJS.ErrnoException) => {
    // A reader such as `head` has only seen enough.
    if (code !== "EPIPE" && !told) {
      told = true;
      warn(`oz0: The output is incomplete, since it could not be written (${code}).`);
      process.exitCode = exitCodes.failed;
    }
    react();
  });
}

/** Prints `data` for `--json`, and otherwise the text for people. */
export function show({ json }: OutputOptions, data: unknown, text: string): void {
  if (json) process.stdout.write(`${printableJson(data, 2)}\n`);
  else say(text);
}

/** Prints rows as a JSON array, or as columns under their headings. */
export function showList<Row>(
  options: OutputOptions,
  rows: Row[],
  whenEmpty: string,
  columns: Record<string, (row: Row) => string>,
): void {
  const cells = [
    Object.keys(columns),
    ...rows.map((row) => Object.values(columns).map((cell) => oneLine(cell(row)))),
  ];
  const widths = cells[0]!.map((_, column) =>
    cells.reduce((most, line) => Math.max(most, line[column]!.length), 0),
  );
  const lines = cells.map((line) =>
    line
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join("  ")
      .trimEnd(),
  );
  show(options, rows, rows.length > 0 ? lines.join("\n") : whenEmpty);
}

export function warnOf(findings: Problem[]): void {
  for (const finding of findings) warn(formatProblem(finding));
}

/** An ISO time without its fraction. */
export function toSeconds(time: string): string {
  return time.replace(/\.\d+/, "");
}
