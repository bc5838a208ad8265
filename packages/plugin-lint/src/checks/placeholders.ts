import { findPlaceholders, harnessPlaceholders, type Json } from "@oz0/plugin-manifest";
import type { Scope } from "../scope.ts";

/** Checks every string and key in a value. */
export function checkPlaceholders(value: Json | undefined, known: readonly string[], scope: Scope): void {
  if (typeof value === "string") return checkText(value, known, scope);
  for (const [key, item] of Object.entries(value ?? {})) {
    checkText(key, known, scope.at(key), false);
    checkPlaceholders(item, known, scope.at(key));
  }
}

function checkText(text: string, known: readonly string[], scope: Scope, isValue = true): void {
  for (const written of new Set(
    findPlaceholders(text).flatMap(({ name, written }) => (known.includes(name ?? "") ? [] : written)),
  )) {
    const shown = written.slice(0, 60);
    scope.error(`${shown} ${explain(shown, known, scope)}`, isValue ? written : undefined);
  }
}

function explain(written: string, known: readonly string[], scope: Scope): string {
  const literal = "Write $${ for a literal ${.";
  if (!written.endsWith("}")) return `is never closed. ${literal}`;
  const choices = known.map((name) => `\${${name}}`);
  const listing = choices.length > 0 ? ` Choose from: ${choices.join(" ")}.` : "";
  if (harnessPlaceholders.some((name) => written === `\${${name}}`)) return `has no value here.${listing}`;
  return `is not a placeholder.${scope.suggest(written, choices, `${listing} ${literal}`)}`;
}
