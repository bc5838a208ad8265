import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));
export const oz0 = join(repository, "apps/node-runtime/bin/oz0.js");

/** The built form of a file in `src/programs`. */
export function program(name: string): string {
  return join(repository, "tools/bench/dist", `${name}.js`);
}

const scratchFolders: string[] = [];
process.once("exit", () =>
  scratchFolders.forEach((folder) => rmSync(folder, { recursive: true, force: true })),
);

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "oz0-bench-"));
  scratchFolders.push(folder);
  return folder;
}

/** Installs a peer once, apart from the workspace, and returns its `node_modules`. */
export function installPeer(name: string, manifest: object): string {
  const folder = join(repository, "node_modules/.cache/bench-peers", name);
  if (!existsSync(join(folder, "package-lock.json"))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
    execFileSync("npm", ["install", "--ignore-scripts", "--loglevel=error"], {
      cwd: folder,
      stdio: "inherit",
    });
  }
  return join(folder, "node_modules");
}
