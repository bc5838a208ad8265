import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import type { Guest } from "../control/guests.ts";
import { checkName } from "../control/names.ts";
import { UsageError } from "../usage-error.ts";

/** Reads the operator's `--trust` and `--folder` into what each tenant may do. A trusted one is no guest. */
export function readGrants(trusted: string[], flags: string[]): (tenant: string) => Guest | undefined {
  const grants = flags.map(parseGrant);
  for (const [index, { tenant, folder }] of grants.entries()) {
    if (trusted.includes(tenant)) {
      throw new UsageError(
        `${tenant} is trusted, so it may work anywhere. Leave out its --folder, or pass --no-trust.`,
      );
    }
    const other = grants.slice(0, index).find((earlier) => overlap(earlier.folder, folder));
    if (other) throw new UsageError(`${folder} and ${other.folder} overlap. Grant folders that lie apart.`);
  }
  return (name) =>
    trusted.includes(name)
      ? undefined
      : { folders: grants.filter(({ tenant }) => tenant === name).map(({ folder }) => folder) };
}

function parseGrant(flag: string): { tenant: string; folder: string } {
  const [, tenant, path] = /^([^=]+)=(.+)$/s.exec(flag) ?? [];
  if (!tenant || !path)
    throw new UsageError(`--folder takes TENANT=DIR, such as acme=/srv/shop, not "${flag}".`);
  // A sandbox shows the whole repository around a folder, and in a plain one an agent could name another's as its own.
  if (!existsSync(join(path, ".git", "HEAD")))
    throw new UsageError(
      `${path} is not the top folder of a git repository. Run git init there, or correct --folder.`,
    );
  return { tenant: checkName("a tenant", tenant), folder: realpathSync.native(path) };
}

function overlap(one: string, other: string): boolean {
  return (one + sep).startsWith(other + sep) || (other + sep).startsWith(one + sep);
}
