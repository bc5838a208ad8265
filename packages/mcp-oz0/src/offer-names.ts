import { createHash } from "node:crypto";

// Model APIs allow 64 characters, and agents add a prefix as long as `mcp__oz0__`.
const maxLength = 52;
const hashLength = 8;

/**
 * Maps the name that an agent sees to the real one. Offered names hold only letters, digits and `_`, so no agent
 * rewrites them, and they do not depend on the order of the tools, so a loaded session finds the same ones.
 */
export function offerNames(names: readonly string[]): Map<string, string> {
  const unique = [...new Set(names)].sort();
  const uses = new Map<string, number>();
  for (const plain of unique.map(toPlain)) uses.set(plain, (uses.get(plain) ?? 0) + 1);

  const realNames = new Map<string, string>();
  for (const name of unique) {
    let offered = toPlain(name);
    if (uses.get(offered)! > 1 || offered.length > maxLength || offered === "") {
      do offered = withHash(offered, name);
      while (uses.has(offered) || realNames.has(offered));
    }
    realNames.set(offered, name);
  }
  return realNames;
}

function toPlain(name: string): string {
  return name.replace(/\W/g, "_");
}

function withHash(offered: string, name: string): string {
  const hash = createHash("sha256").update(`${offered} ${name}`).digest("hex").slice(0, hashLength);
  return `${offered.slice(0, maxLength - hashLength - 1)}_${hash}`;
}
