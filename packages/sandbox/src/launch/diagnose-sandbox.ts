import type { SandboxProblem } from "../types.ts";
import { systemMounts } from "../view/system.ts";
import { programMounts } from "../view/toolchains.ts";
import { collectOutput } from "./collect-output.ts";
import { findLaunchers } from "./find-launchers.ts";
import { openNamespaces } from "./open-namespaces.ts";
import { failedLaunch, Unavailable } from "./problems.ts";

/** A trial launch, the way a job's commands start. Resolves to nothing when sandboxes work here. */
export async function diagnoseSandbox(env = process.env): Promise<SandboxProblem | undefined> {
  try {
    const launchers = findLaunchers(env);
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
    return ok ? undefined : failedLaunch(stderr).problem;
  } catch (error) {
    if (error instanceof Unavailable) return error.problem;
    throw error;
  }
}
