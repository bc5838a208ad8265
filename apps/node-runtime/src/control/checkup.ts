import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { checkWorkdir, diagnoseSandbox } from "@oz0/sandbox";
import { whyNeedsSandbox, whyNodeIsTooOld } from "../job/agent/harness-needs.ts";
import { readSecret } from "../job/secrets.ts";
import type { Tenant } from "../tenant.ts";
import { listHarnesses, readCatalog } from "./plugins/catalog.ts";
import { listProviders } from "./money/providers.ts";

export interface Check {
  name: string;
  /** A `note` limits what can run; a `problem` stops `oz0 run` as it is meant to be used. */
  status: "ok" | "note" | "problem";
  message: string;
}

/** Checks this machine and tenant for what `oz0 run` needs. It calls no provider. */
export async function checkUp(tenant: Tenant, cwd: string): Promise<Check[]> {
  const sandbox = await diagnoseSandbox();
  return [
    sandbox
      ? { name: "sandbox", status: "problem", message: `${sandbox.cause} ${sandbox.remedy}` }
      : { name: "sandbox", status: "ok", message: "A trial launch with bubblewrap worked." },
    checkProgram("git", "checkpoints need it"),
    checkProgram("npm", "agents are installed with it"),
    checkHome(tenant.folders.home),
    checkFolder(tenant, cwd),
    await checkKeys(tenant),
    ...(await checkHarnesses(tenant, !sandbox)),
  ];
}

function checkProgram(name: string, why: string): Check {
  const { status, stdout } = spawnSync(name, ["--version"], { encoding: "utf8" });
  if (status === 0) return { name, status: "ok", message: stdout.trim() };
  return { name, status: "problem", message: `${name} is not on PATH, and ${why}. Install it.` };
}

function checkHome(home: string): Check {
  if ((statSync(home).mode & 0o077) === 0) return { name: "state", status: "ok", message: home };
  return {
    name: "state",
    status: "note",
    message: `Other users can look into ${home}. Run: chmod 700 ${home}`,
  };
}

function checkFolder(tenant: Tenant, cwd: string): Check {
  try {
    checkWorkdir(cwd, { stateRoot: tenant.folders.home });
    return { name: "workdir", status: "ok", message: `A job can work in ${cwd}.` };
  } catch (error) {
    return { name: "workdir", status: "note", message: (error as Error).message };
  }
}

async function checkKeys(tenant: Tenant): Promise<Check> {
  const ready: string[] = [];
  for (const { name, secret } of (await listProviders(tenant)).values()) {
    if (secret === undefined || (await readSecret(tenant, secret)) !== undefined) ready.push(name);
  }
  if (ready.length > 0) return { name: "providers", status: "ok", message: `Set up: ${ready.join(", ")}.` };
  return {
    name: "providers",
    status: "note",
    message: "None has a key. Store one, as with: oz0 secret set OPENAI_API_KEY",
  };
}

async function checkHarnesses(tenant: Tenant, sandboxed: boolean): Promise<Check[]> {
  return listHarnesses(await readCatalog(tenant)).flatMap((harness): Check[] => {
    const message = whyNodeIsTooOld(harness) ?? (sandboxed ? undefined : whyNeedsSandbox(harness));
    return message ? [{ name: harness.name, status: "note", message }] : [];
  });
}
