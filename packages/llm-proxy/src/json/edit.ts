import { outlineJson, type Member } from "./outline.ts";
import type { RequestBody } from "./parse-request.ts";
import { isObject, type Json } from "./values.ts";

type Source = Omit<RequestBody, "json">;

/**
 * Merges `patch` into a JSON object, and returns the result in pieces, with nothing copied. Every other byte stays:
 * a round trip through `JSON.stringify` would change big numbers and the order of names.
 */
export function patchJson({ bytes, text, members }: Source, patch: Json): Buffer[] {
  const added = new Map(Object.entries(patch));
  const pieces: Buffer[] = [];
  let at = 0;
  for (const member of members) {
    const name = nameOf(member);
    const value = added.get(name);
    if (!added.delete(name)) continue;
    const { start, end } = member;
    const old = text.slice(start, end);
    pieces.push(bytes.subarray(at, start));
    if (isObject(value) && old.trimStart().startsWith("{")) {
      const inner = { bytes: bytes.subarray(start, end), text: old, members: outlineJson(old).members };
      pieces.push(...patchJson(inner, value));
    } else pieces.push(Buffer.from(JSON.stringify(value)));
    at = end;
  }
  if (added.size === 0) return [...pieces, bytes.subarray(at)];
  const closing = text.lastIndexOf("}");
  const ending = JSON.stringify(Object.fromEntries(added)).slice(1) + text.slice(closing + 1);
  return [...pieces, bytes.subarray(at, closing), Buffer.from(members.length > 0 ? `,${ending}` : ending)];
}

/** A JSON object with only the named members. */
export function pickJson({ text, members }: Source, names: readonly string[]): Buffer[] {
  const kept = members
    .filter((member) => names.includes(nameOf(member)))
    .map(({ quotedName, start, end }) => `${quotedName}:${text.slice(start, end)}`);
  return [Buffer.from(`{${kept.join(",")}}`, "latin1")];
}

function nameOf(member: Member): string {
  return JSON.parse(member.quotedName) as string;
}
