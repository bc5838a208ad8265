import { outlineJson, type Member } from "./outline.ts";
import { isObject, type Json } from "./values.ts";

/** Merges `patch` into a JSON object. Every other byte stays: a round trip would change big numbers and key order. */
export function patchJson(text: string, patch: Json, members = outlineJson(text).members): string {
  const edits = Object.entries(patch).map(([name, value]) => ({
    name,
    value,
    member: members.find((member) => nameOf(member) === name),
  }));
  const replaced = edits
    .flatMap(({ member, value }) => (member ? [{ ...member, value }] : []))
    .sort((a, b) => a.start - b.start);
  const added = edits
    .filter(({ member }) => !member)
    .map(({ name, value }) => `${JSON.stringify(name)}:${JSON.stringify(value)}`);

  let [result, at] = ["", 0];
  for (const { start, end, value } of replaced) {
    const old = text.slice(start, end);
    const merges = isObject(value) && old.trimStart().startsWith("{");
    result += text.slice(at, start) + (merges ? patchJson(old, value) : JSON.stringify(value));
    at = end;
  }
  const closing = text.lastIndexOf("}");
  const separator = members.length > 0 && added.length > 0 ? "," : "";
  return result + text.slice(at, closing) + separator + added.join(",") + text.slice(closing);
}

/** A JSON object with only the named members. */
export function pickJson(text: string, members: readonly Member[], names: readonly string[]): string {
  const kept = members.filter((member) => names.includes(nameOf(member)));
  return `{${kept.map(({ quotedName, start, end }) => `${quotedName}:${text.slice(start, end)}`).join(",")}}`;
}

function nameOf(member: Member): string {
  return JSON.parse(member.quotedName) as string;
}
