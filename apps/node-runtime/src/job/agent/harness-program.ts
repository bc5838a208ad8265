import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import {
  currentPlatform,
  type Installation,
  install,
  type InstallOptions,
  resolveProgram,
  type Source,
} from "@oz0/harness-installer";
import type { Platform } from "@oz0/plugin-manifest/light";
import type { Tenant } from "../../tenant.ts";
import { withOwnNode } from "./host-env.ts";
import type { JobSpec } from "../spec.ts";

type Harness = JobSpec["harness"];

/** What a harness pins; nothing when it runs a program of its own plugin. */
export function sourceOf(tenant: Tenant, harness: Harness): Source | undefined {
  if (!harness.package && !harness.binaries) return undefined;
  const lock = typeof harness.lock === "object" ? harness.lock[currentPlatform as Platform] : harness.lock;
  return {
    package: harness.package,
    binaries: harness.binaries,
    lockfile: lock && readFileSync(join(tenant.folders.snapshot(harness.snapshot), lock), "utf8"),
    installScripts: harness.install_scripts,
  };
}

export async function installHarness(
  tenant: Tenant,
  harness: Harness,
  options: Omit<InstallOptions, "root">,
): Promise<Installation | undefined> {
  const source = sourceOf(tenant, harness);
  return source && install(source, { root: tenant.folders.installs, ...options });
}

export function resolveCommand(command: string[], installation: Installation | undefined): string[] {
  const [program, ...args] = command;
  if (!installation || program === "node") return withOwnNode(command);
  return [...resolveProgram(installation, program!).command, ...args];
}

/** What to tell a user about each program that the harness uses and their `PATH` lacks. */
export function describeMissingPrograms({ uses = {} }: Harness): string[] {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return Object.entries(uses)
    .filter(([program]) => !folders.some((folder) => existsSync(join(folder, program))))
    .map(([program, advice]) => `${program} is not on your PATH. ${advice}`);
}
