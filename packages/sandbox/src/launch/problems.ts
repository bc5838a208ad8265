import { SandboxError } from "../sandbox-error.ts";
import type { SandboxProblem } from "../types.ts";
import { readSetting } from "./read-setting.ts";

const CONTAINER_FLAGS =
  "--security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined";

const REFUSED_NAMESPACE =
  /creat\w+ (a )?new \w* ?namespace|reassociate to|setting up [ug]id map|to setgroups|RTM_NEW|mount proc|make \/ slave|pivot_root/i;
const RESTRICTIONS = [
  {
    setting: "kernel.apparmor_restrict_unprivileged_userns",
    forbids: "1",
    allows: "0",
    // AppArmor picks a profile by path, and each command runs bubblewrap from within the holder's mounts.
    note: " An AppArmor profile for bwrap alone is not enough.",
  },
  { setting: "kernel.unprivileged_userns_clone", forbids: "0", allows: "1" },
  { setting: "user.max_user_namespaces", forbids: "0", allows: "15000" },
];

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
export function failedLaunch(stderr: string, read = readSetting): Unavailable {
  const said = stderr.trim() || "it ended without a word";
  if (!REFUSED_NAMESPACE.test(said)) {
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
    remedy: howToAllow(read),
  });
}

function howToAllow(read: typeof readSetting): string {
  const found = RESTRICTIONS.find(
    ({ setting, forbids }) => read(`sys/${setting.replace(".", "/")}`) === forbids,
  );
  if (!found) {
    return `Start a Docker container with \`${CONTAINER_FLAGS}\`. Elsewhere, look at \`sysctl user\` for a limit that is too low.`;
  }
  const { setting, allows, note = "" } = found;
  return (
    `Run \`sudo sysctl ${setting}=${allows}\`, which allows them to every program until the next boot. ` +
    `To keep that, put the setting in /etc/sysctl.d/60-userns.conf.${note}`
  );
}
