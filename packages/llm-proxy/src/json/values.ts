export type Json = Readonly<Record<string, unknown>>;

const EMPTY: Json = Object.freeze({});

export function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asObject(value: unknown): Json {
  return isObject(value) ? value : EMPTY;
}

/** The objects in a list. A lone object counts as a list of one, as it does for Google. */
export function asObjects(value: unknown): Json[] {
  return Array.isArray(value) ? value.filter(isObject) : isObject(value) ? [value] : [];
}

export function asText(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** A count that a provider reported. Nonsense counts as none, so that it can never lower a total. */
export function asCount(value: unknown): number {
  return typeof value === "number" && value > 0 && value < 1e10 ? Math.ceil(value) : 0;
}

/** Undefined for what is not JSON, which providers and the gateways before them do send. */
export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
