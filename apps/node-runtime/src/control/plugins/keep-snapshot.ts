import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { scanPluginFolder } from "@oz0/plugin-manifest/light";
import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";

/** Keeps a copy of a plugin's folder under its hash, unless there is one. Later edits never reach a job. */
export function keepSnapshot(tenant: Tenant, folder: string, hash: string): void {
  const target = tenant.folders.snapshot(hash);
  if (existsSync(target)) return;
  mkdirSync(dirname(target), { recursive: true });
  const draft = mkdtempSync(`${target}.draft-`);
  try {
    for (const { path, link } of scanPluginFolder(folder).files) {
      mkdirSync(dirname(join(draft, path)), { recursive: true });
      if (link === undefined) copyFileSync(join(folder, path), join(draft, path));
      else symlinkSync(link, join(draft, path));
    }
    if (scanPluginFolder(draft).hash !== hash)
      throw new UsageError(`${folder} changed while it was read. Try again.`);
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    if (!existsSync(target)) throw error;
  }
}
