import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { PackagePin } from "../pin.ts";
import { runTool } from "../run-tool.ts";
import type { InstallOptions } from "../types.ts";

type NpmOptions = Omit<InstallOptions, "root"> & {
  folder: string;
  pins: Pick<PackagePin, "label" | "name" | "version">[];
};

// The user's settings choose where packages come from, never what is installed or where it goes.
const fixedSettings = [
  "--global=false",
  "--location=project",
  "--dry-run=false",
  "--package-lock=true",
  "--lockfile-version=3",
  "--omit-lockfile-registry-resolved",
  "--install-strategy=hoisted",
  "--include=optional",
  "--include=peer",
  "--legacy-peer-deps=false",
  "--bin-links=true",
  "--audit=false",
  "--fund=false",
  "--update-notifier=false",
  "--json=false",
  "--loglevel=http",
];

/** Runs npm in a project of its own that depends on exactly these pins. */
export async function runNpm(
  args: string[],
  { folder, pins, onProgress, signal }: NpmOptions,
): Promise<void> {
  const dependencies = Object.fromEntries(pins.map(({ name, version }) => [name, version]));
  await writeFile(
    join(folder, "package.json"),
    JSON.stringify({ name: "pinned", private: true, dependencies }),
  );

  const label = pins.map((pin) => pin.label).join(", ");
  let fetched = 0;
  const consume = (line: string) => {
    if (/^npm http .*\.tgz/.test(line)) {
      onProgress?.({ step: "installing", message: `Installing ${label}: package ${++fetched}` });
    }
    return line.startsWith("npm http ");
  };
  onProgress?.({ step: "installing", message: `Installing ${label}` });
  // With workspaces off, npm looks no higher than this package.json for a project and its .npmrc.
  // --prefix would do that too, but hides the machine's global npmrc.
  const settings = ["--workspaces=false", ...fixedSettings];
  await runTool("npm", [...args, ...settings], { cwd: folder, purpose: `get ${label}`, signal, consume });
}
