import { SandboxError } from "../sandbox-error.ts";
import type { SandboxProblem } from "../types.ts";

const CONTAINER_FLAGS =
  "--security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined";

/** A `SandboxError` that keeps cause and remedy apart, for `diagnoseSandbox`. */
export class Unavailable extends SandboxError {
  readonly problem: SandboxProblem;

  constructor(problem: SandboxProblem) {
    super("unavailable", `${problem.cause} ${problem.remedy}`);
    this.problem = problem;
  }
}

export function unsupportedPlatform(): Unavailable {
  return new Unavailable({
    code: "unsupported-platform",
    cause: `The sandbox needs Linux, and this is ${process.platform}.`,
    remedy:
      `Work in a Linux container: \`docker run -it ${CONTAINER_FLAGS} -v "$PWD:/work" -w /work node:24 bash\`, ` +
      "and there run `apt-get update && apt-get install -y bubblewrap`.",
  });
}

export function missingProgram(program: string, systemPackage: string): Unavailable {
  return new Unavailable({
    code: "missing-program",
    cause: `The sandbox needs ${systemPackage}, and \`${program}\` is not on PATH.`,
    remedy: `Install it: \`sudo apt-get install ${systemPackage}\` or \`sudo dnf install ${systemPackage}\`.`,
  });
}

/** Explains what bubblewrap or nsenter printed. */
export function failedLaunch(stderr: string): Unavailable {
  const said = stderr.trim() || "it ended without a word";
  if (!/namespace|uid.map|RTM_NEWADDR|mount proc|make \/ slave|pivot_root/i.test(said)) {
    return new Unavailable({
      code: "launch-failed",
      cause: `The sandbox did not start (${said}).`,
      remedy:
        "Check that the paths it names can be read, and that `bwrap --unshare-all --ro-bind / / true` works.",
    });
  }
  return new Unavailable({
    code: "namespaces-forbidden",
    cause: `This host forbids the user namespaces that the sandbox needs (${said}).`,
    remedy:
      "On Ubuntu 23.10 and later run `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`; elsewhere " +
      "`sudo sysctl user.max_user_namespaces=15000` (on older Debian, `kernel.unprivileged_userns_clone=1`). " +
      `Start a Docker container with \`${CONTAINER_FLAGS}\`.`,
  });
}
