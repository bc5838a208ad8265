// PostgreSQL refuses NUL in text, and SQLite's driver cuts text off at it. So it is stored as two characters, which
// sort where it would.
const NUL = "\u0000";
const ESCAPE = "\u0001";
const ESCAPED_NUL = `${ESCAPE}\u0002`;
const ESCAPED_ESCAPE = `${ESCAPE}\u0003`;

export function encodeParameters(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) =>
    typeof value === "string" && (value.includes(ESCAPE) || value.includes(NUL))
      ? value.replaceAll(ESCAPE, ESCAPED_ESCAPE).replaceAll(NUL, ESCAPED_NUL)
      : value,
  );
}

export function decodeText(stored: string): string {
  if (!stored.includes(ESCAPE)) return stored;
  return stored.replaceAll(ESCAPED_NUL, NUL).replaceAll(ESCAPED_ESCAPE, ESCAPE);
}
