import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { ManifestError, parseGitUrl, type Problem, scanPluginFolder } from "@oz0/plugin-manifest/light";
import type { StoredPlugin } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";
import { type Catalog, share } from "./catalog.ts";
import { checkPlugin } from "../guests.ts";
import { openMemo } from "../memo.ts";
import type { Caller } from "../operation.ts";
import { keepSnapshot } from "./keep-snapshot.ts";
import { isUpload, placeIn, type Source, withSource } from "./sources.ts";

export interface CheckedPlugin {
  stored: StoredPlugin;
  warnings: Problem[];
}

/**
 * Lints a folder, an upload or a git URL, and keeps a snapshot of it. Throws a `ManifestError` with every finding
 * if one is an error.
 */
export function checkPluginSource(caller: Caller, catalog: Catalog, source: Source): Promise<CheckedPlugin> {
  return withSource(caller, source, async (path) => {
    const git = existsSync(path) ? undefined : parseGitUrl(path);
    if (git) return snapshotCommit(caller, catalog, git.url, git.ref);
    if (isUpload(source)) return snapshotPlugin(caller, catalog, path, { source: source.path });
    return snapshotFolder(caller, catalog, path);
  });
}

/** A folder is often given again unchanged, and loading the linter takes a fifth of a short job. */
async function snapshotFolder(caller: Caller, catalog: Catalog, folder: string): Promise<CheckedPlugin> {
  const source = resolve(folder);
  const hash = hashOf(folder);
  const others = catalog.map(({ plugin }) => plugin);
  const memo = openMemo<CheckedPlugin>(
    caller.tenant,
    ["lint", source],
    [import.meta.url, folder, hash, others],
  );
  if (memo.value) {
    checkPlugin(caller, memo.value.stored.plugin);
    keepSnapshot(caller.tenant, folder, memo.value.stored.snapshot);
    return memo.value;
  }
  const checked = await snapshotPlugin(caller, catalog, folder, { source });
  if (checked.stored.snapshot === hash) memo.keep(checked);
  return checked;
}

// The linter says better what is wrong with a folder that cannot be read.
function hashOf(folder: string): string | undefined {
  try {
    return scanPluginFolder(folder).hash;
  } catch {
    return undefined;
  }
}

async function snapshotPlugin(
  caller: Caller,
  catalog: Catalog,
  folder: string,
  origin: Pick<StoredPlugin, "source" | "commit">,
): Promise<CheckedPlugin> {
  const { lintPlugin } = await import("@oz0/plugin-lint");
  const { plugin, findings } = await lintPlugin(folder, { others: catalog.map((known) => known.plugin) });
  if (!plugin) throw new ManifestError(findings);
  checkPlugin(caller, plugin);
  const { hash } = scanPluginFolder(folder);
  keepSnapshot(caller.tenant, folder, hash);
  const stored = { plugin, snapshot: hash, ...origin };
  await share(caller.tenant, [stored]);
  return { stored, warnings: findings };
}

async function snapshotCommit(
  caller: Caller,
  catalog: Catalog,
  url: string,
  ref = "HEAD",
): Promise<CheckedPlugin> {
  const shown = url.replace(/^(https?:\/\/)[^/]*@/, "$1");
  const scratch = mkdtempSync(join(tmpdir(), "oz0-plugin-"));
  const folder = placeIn(scratch, basename(url, ".git"));
  try {
    const { cloneRepository } = await import("@oz0/workdir/remote");
    const commit = await cloneRepository({ url }, folder, { ref, depth: 1 }).catch(({ message }: Error) => {
      throw new UsageError(`${message}\nCheck the address, the ref (${ref}) and your access.`);
    });
    return await snapshotPlugin(caller, catalog, folder, { source: shown, commit });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
