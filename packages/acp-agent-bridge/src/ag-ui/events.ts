/** Servers differ in version and dialect, so every field is checked where it is read. */
export interface AgUiEvent {
  type: string;
  [field: string]: unknown;
}

export function asString(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}
