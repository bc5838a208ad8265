import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { scanPluginFolder } from "@oz0/plugin-manifest/light";
import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";
import { keepSnapshot } from "./keep-snapshot.ts";
import { pack, unpack } from "./sources.ts";

const MAX_MEBIBYTES = 64;

const shared = new Set<string>();

/**
 * Sees to it that each snapshot is both on this machine and in the shared store. Returns those that are in neither,
 * as when a store was copied and its machine has not used it since.
 */
export async function shareSnapshots(tenant: Tenant, hashes: string[]): Promise<string[]> {
  const stored = tenant.store.snapshots(tenant.name);
  const missing: string[] = [];
  for (const hash of new Set(hashes)) {
    const folder = tenant.folders.snapshot(hash);
    const key = `${tenant.name} ${folder}`;
    if (!existsSync(folder)) {
      const archive = await stored.get(hash);
      if (archive) await restore(tenant, hash, archive);
      else missing.push(hash);
    } else if (!shared.has(key)) {
      if (!(await stored.has(hash))) await stored.put(hash, await archiveOf(folder, hash));
      shared.add(key);
    }
  }
  return missing;
}

async function archiveOf(folder: string, hash: string): Promise<Buffer> {
  const scanned = scanPluginFolder(folder);
  if (scanned.hash !== hash)
    throw new UsageError(`The snapshot in ${folder} was changed. Delete it, and add its plugin again.`);
  const bytes = scanned.files.reduce(
    (sum, file) => sum + (file.link ? 0 : statSync(join(folder, file.path)).size),
    0,
  );
  if (bytes > MAX_MEBIBYTES * 2 ** 20) {
    throw new UsageError(
      `A plugin on a shared store holds at most ${MAX_MEBIBYTES} MiB. Name large programs in a harness's package or binaries.`,
    );
  }
  return promisify(gzip)(JSON.stringify(pack(folder, scanned.files)));
}

async function restore(tenant: Tenant, hash: string, archive: Buffer): Promise<void> {
  const files = JSON.parse((await promisify(gunzip)(archive)).toString());
  const scratch = mkdtempSync(join(tmpdir(), "oz0-snapshot-"));
  const folder = join(scratch, "plugin");
  try {
    unpack({ path: `the snapshot ${hash}`, files }, folder);
    if (scanPluginFolder(folder).hash !== hash)
      throw new UsageError(
        `The store's copy of the snapshot ${hash} does not match its hash. Restore the database.`,
      );
    keepSnapshot(tenant, folder, hash);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
