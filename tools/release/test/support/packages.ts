import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inject } from "vitest";

export const repository = fileURLToPath(new URL("../../../..", import.meta.url));

export interface Package {
  name: string;
  folder: string;
  version: string;
  private?: boolean;
  exports?: Record<string, string | { types: string }>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export const published = ["apps", "packages"]
  .flatMap((layer) =>
    readdirSync(join(repository, layer))
      .filter((name) => name !== "node_modules")
      .map((name) => readPackage(join(repository, layer, name))),
  )
  .filter((manifest) => !manifest.private);

export function tarballOf(name: string): string {
  const { version } = published.find((manifest) => manifest.name === name)!;
  return join(inject("tarballs"), `${name.replace("@oz0/", "oz0-")}-${version}.tgz`);
}

function readPackage(folder: string): Package {
  return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
}
