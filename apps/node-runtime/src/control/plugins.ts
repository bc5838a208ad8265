import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";
import { ManifestError, type Problem, scanPluginFolder } from "@oz0/plugin-manifest/light";
import type { StoredPlugin, Tenant } from "../tenant.ts";
import { UsageError } from "../usage-error.ts";
import { BUILT_IN, type Catalog, readCatalog } from "./catalog.ts";
import { unknownName } from "./names.ts";
import { keepSnapshot } from "./snapshots.ts";

export interface CheckedPlugin {
  stored: StoredPlugin;
  warnings: Problem[];
}

const gitUrl = /^((?:https?|ssh|git|file):\/\/[^#]+|[\w.-]+@[\w.-]+:[^#]+)(?:#(.+))?$/;

/** Lints a folder and keeps a snapshot of it. Throws a `ManifestError` with every finding if one is an error. */
export async function snapshotPlugin(
  tenant: Tenant,
  catalog: Catalog,
  folder: string,
): Promise<CheckedPlugin> {
  const { lintPlugin } = await import("@oz0/plugin-lint");
  const { plugin, findings } = await lintPlugin(folder, { others: catalog.map((known) => known.plugin) });
  if (!plugin) throw new ManifestError(findings);
  const { hash } = scanPluginFolder(folder);
  keepSnapshot(tenant, folder, hash);
  return { stored: { plugin, snapshot: hash, source: resolve(folder) }, warnings: findings };
}

/** Adds a plugin from a folder or a git URL, in place of an earlier one of its name. */
export async function addPlugin(tenant: Tenant, source: string): Promise<CheckedPlugin> {
  const catalog = await readCatalog(tenant);
  const [, url, ref] = existsSync(source) ? [] : (gitUrl.exec(source) ?? []);
  const checked = url
    ? await snapshotCommit(tenant, catalog, url, ref)
    : await snapshotPlugin(tenant, catalog, source);
  await tenant.plugins.set(checked.stored.plugin.name, checked.stored);
  return checked;
}

export async function removePlugin(tenant: Tenant, name: string): Promise<void> {
  if (await tenant.plugins.remove(name)) return;
  const catalog = await readCatalog(tenant);
  if (catalog.some(({ plugin, source }) => plugin.name === name && source === BUILT_IN)) {
    throw new UsageError(`${name} is built in. To change it, add a plugin of the same name.`);
  }
  const known = catalog.map(({ plugin }) => plugin.name);
  throw unknownName("plugin", name, known, "See oz0 plugin list.");
}

async function snapshotCommit(
  tenant: Tenant,
  catalog: Catalog,
  url: string,
  ref = "HEAD",
): Promise<CheckedPlugin> {
  const shown = url.replace(/^(https?:\/\/)[^/]*@/, "$1");
  const scratch = mkdtempSync(join(tmpdir(), "oz0-plugin-"));
  // The folder's name is the plugin's, unless its manifest gives one.
  const folder = join(scratch, basename(url, ".git").replace(/^.*:|^\.*$/, "") || "plugin");
  const git = (...args: string[]) =>
    promisify(execFile)("git", args).catch(({ stderr, message }: Error & { stderr?: string }) => {
      const cause = (stderr || message).replaceAll(url, shown).trim();
      throw new UsageError(
        `git could not fetch ${shown} at ${ref}: ${cause}\nCheck the address, the ref and your access.`,
      );
    });
  try {
    await git("init", "--quiet", folder);
    await git("-C", folder, "fetch", "--quiet", "--depth=1", "--", url, ref);
    await git("-C", folder, "-c", "core.autocrlf=false", "checkout", "--quiet", "FETCH_HEAD");
    const commit = (await git("-C", folder, "rev-parse", "HEAD")).stdout.trim();
    const { stored, warnings } = await snapshotPlugin(tenant, catalog, folder);
    return { stored: { ...stored, source: shown, commit }, warnings };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
