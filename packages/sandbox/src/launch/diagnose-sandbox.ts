import { existsSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import type { SandboxProblem } from "../types.ts";
import { systemMounts } from "../view/system.ts";
import { programMounts } from "../view/toolchains.ts";
import { collectOutput } from "./collect-output.ts";
import { describeHost } from "./describe-host.ts";
import { findLaunchers } from "./find-launchers.ts";
import { openNamespaces } from "./open-namespaces.ts";
import { failedLaunch, Unavailable } from "./problems.ts";

/**
 * A trial launch, the way a job's commands start. Resolves to nothing when sandboxes work here. A success is noted
 * in the file `note`, and stands until the host's settings, the launchers or this process's privileges change.
 */
export async function diagnoseSandbox(env = process.env, note?: string): Promise<SandboxProblem | undefined> {
  try {
    const launchers = findLaunchers(env);
    const host = describeHost(launchers);
    if (note && existsSync(note) && readFileSync(note, "utf8") === host) return undefined;
    const namespaces = await openNamespaces(launchers, [
      ...systemMounts(),
      ...programMounts(launchers.bwrap),
    ]);
    const trial = namespaces.run({
      argv: ["/bin/sh", "-c", ":"],
      cwd: "/",
      env: {},
      stdio: ["ignore", "ignore", "pipe"],
    });
    const { ok, stderr } = await collectOutput(trial.child).finally(() => namespaces.close());
    if (ok && note) await writeFile(note, host).catch(() => {});
    return ok ? undefined : failedLaunch(stderr).problem;
  } catch (error) {
    if (error instanceof Unavailable) return error.problem;
    throw error;
  }
}
