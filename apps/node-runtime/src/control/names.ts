import { UsageError } from "../usage-error.ts";

export const NAME_RULE = "Use up to 64 letters, digits, dots, dashes and underscores.";

export function isName(name: string): boolean {
  return /^[a-z0-9][\w.-]{0,63}$/i.test(name);
}

export function checkName(what: string, name: string): string {
  if (isName(name)) return name;
  throw new UsageError(`"${name}" cannot name ${what}. ${NAME_RULE}`);
}

/** The error for a name that is not among `known`; `advice` is the next step. */
export function unknownName(what: string, name: string, known: Iterable<string>, advice: string): UsageError {
  const names = [...new Set(known)].sort();
  const choices = names.length > 0 && names.length <= 20 ? ` There are: ${names.join(", ")}.` : "";
  return new UsageError(`There is no ${what} named "${name}".${choices} ${advice}`, { code: "NotFound" });
}

// The message leaves out what was typed, which may be the key itself.
export function checkSecretName(name: string): string {
  if (/^[A-Za-z_]\w{0,127}$/.test(name)) return name;
  throw new UsageError(
    "A secret's name is like a variable's, such as OPENAI_API_KEY. Its value goes to: oz0 secret set NAME",
  );
}
