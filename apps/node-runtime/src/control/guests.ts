import { isIP } from "node:net";
import type { Plugin } from "@oz0/plugin-manifest/light";
import { hasOwnFolder } from "../job/repo/place.ts";
import type { JobSpec } from "../job/spec.ts";
import { UsageError } from "../usage-error.ts";
import type { Caller } from "./operation.ts";

/** A tenant that shares a node without being trusted with it: all that its admins can start runs in a sandbox. */
export interface Guest {
  /** Real paths. A job works in one of them, never below: an agent could swap a subfolder for a link. */
  folders: string[];
}

/** Refuses a guest something that reaches beyond the sandbox. */
export function needTrust({ guest, tenant }: Caller, what: string): void {
  if (!guest) return;
  throw new UsageError(
    `${what} needs the trust of the node's operator, which the tenant ${tenant.name} does not have. ` +
      `Ask the operator to do it on the node, or to start it with: oz0 serve --trust ${tenant.name}`,
    { code: "Forbidden" },
  );
}

export function checkFolder({ guest, tenant }: Caller, folder: string): void {
  if (!guest || guest.folders.includes(folder)) return;
  const choices = guest.folders.length > 0 ? `Its folders are: ${guest.folders.join(", ")}. ` : "";
  throw new UsageError(
    `The tenant ${tenant.name} may not work in ${folder}. ${choices}` +
      `The operator grants one with: oz0 serve --folder ${tenant.name}=DIR`,
    { code: "Forbidden" },
  );
}

/** The operator may have started a job of the tenant's anywhere, or have taken its folder away since. */
export function checkJobFolder(caller: Caller, spec: JobSpec): void {
  if (!hasOwnFolder(spec)) checkFolder(caller, spec.workdir);
}

/** The operator may have started a job with more than a guest could ask for. */
export function checkMayGoOn(caller: Caller, spec: JobSpec): void {
  if (!spec.sandbox) needTrust(caller, "A job without a sandbox");
  checkJobFolder(caller, spec);
  const repo = spec.repo ?? spec.batch?.repos[0];
  if (repo && !repo.guest) needTrust(caller, "A job that may use the node's git credentials");
}

/** The sandbox takes a name only at public addresses, but an address or `localhost` as it stands. */
export function checkHosts(caller: Caller, hosts: string[]): void {
  const local = hosts.find((host) => {
    const { hostname } = URL.parse(`http://${host.replace(/^\*\./, "")}`) ?? {};
    return !hostname || isIP(hostname) || /^\[|(^|\.)localhost\.?$/.test(hostname);
  });
  if (local !== undefined) needTrust(caller, `Reaching ${local}`);
}

/** Other ways to a repository use the node's own keys or files. The name's addresses are checked at each use. */
export function checkRepoUrl(caller: Caller, url: string): void {
  const host = /^https:\/\/([a-z\d.-]+)(:\d+)?\//i.exec(url)?.[1];
  if (host === undefined) needTrust(caller, "A repository that is not at https:// and a public name");
  else checkHosts(caller, [host]);
}

/** A guest's plugin may hold rules, agents, and harnesses that run from its own files. */
export function checkPlugin(caller: Caller, plugin: Plugin): void {
  for (const { name, command } of plugin.hooks) {
    if (command) needTrust(caller, `The hook ${name}, which runs outside the sandbox,`);
  }
  for (const { name } of [...plugin.tools, ...plugin.mcp_servers]) {
    needTrust(caller, `The tool ${name}, which runs outside the sandbox,`);
  }
  for (const harness of plugin.harnesses) {
    if (harness.package ?? harness.binaries) needTrust(caller, `Installing the harness ${harness.name}`);
  }
  for (const { name, sandbox } of plugin.agents) {
    if (sandbox.read.length > 0) needTrust(caller, `The sandbox.read of the agent ${name}`);
    checkHosts(caller, sandbox.network);
  }
  for (const { name, cwd, repo, repos = repo === undefined ? undefined : [repo] } of plugin.routines) {
    if (repos) for (const url of repos) checkRepoUrl(caller, url);
    else if (cwd === undefined) needTrust(caller, `The routine ${name}, which names no cwd,`);
    else checkFolder(caller, cwd);
  }
}
