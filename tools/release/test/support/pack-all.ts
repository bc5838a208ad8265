import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    tarballs: string;
  }
}

/** Packs as a release does, into a folder that any user can read. */
export default async function packAll(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "oz0-tarballs-"));
  chmodSync(folder, 0o755);
  const filters = ["--filter=./apps/*", "--filter=./packages/*"];
  await execa("pnpm", [...filters, "pack", "--pack-destination", folder], { preferLocal: true });
  project.provide("tarballs", folder);
  return () => rmSync(folder, { recursive: true });
}
