export interface Place {
  /** The folder or file as the caller gave it, joined with the path inside the plugin. */
  file: string;
  line: number;
  column: number;
}

export interface Problem extends Place {
  severity: "error" | "warning";
  message: string;
}

/** A plugin or policy that cannot be used. The message lists every problem, one a line. */
export class ManifestError extends Error {
  override readonly name = "ManifestError";
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const sorted = sortProblems(problems);
    super(sorted.map(formatProblem).join("\n"));
    this.problems = sorted;
  }
}

/** One line, `file:line:column: severity: message`, in which a plugin's text cannot steer a terminal. */
export function formatProblem({ file, line, column, severity, message }: Problem): string {
  return `${file}:${line}:${column}: ${severity}: ${message}`.replace(
    /[\p{Cc}\p{Cf}\u2028\u2029]/gu,
    (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`,
  );
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some(({ severity }) => severity === "error");
}

export function sortProblems(problems: Problem[]): Problem[] {
  return problems.toSorted(
    (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column,
  );
}
