import { asObject, asText } from "../json/values.ts";

/** The words of an `error` field, which has a `message` in all four APIs and is a string on some local servers. */
export function readError(error: unknown): string | undefined {
  return error ? (asText(error) ?? asText(asObject(error).message) ?? JSON.stringify(error)) : undefined;
}
