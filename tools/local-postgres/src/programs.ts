import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

const VERSIONS = "/usr/lib/postgresql";

const folder = (existsSync(VERSIONS) ? readdirSync(VERSIONS) : [])
  .sort((a, b) => Number(b) - Number(a))
  .map((version) => join(VERSIONS, version, "bin"))
  .find((bin) => existsSync(join(bin, "initdb")));

export const hasPostgres = folder !== undefined;

/** Debian keeps the server's programs off the PATH. */
export function findProgram(name: string): string {
  if (!folder) throw new Error("PostgreSQL is not installed. Run: apt-get install postgresql");
  return join(folder, name);
}
