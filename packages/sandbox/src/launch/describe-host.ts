import { statSync } from "node:fs";
import type { Launchers } from "./find-launchers.ts";
import { readSetting } from "./read-setting.ts";

const SETTINGS = [
  "self/uid_map",
  "self/attr/current",
  "sys/kernel/random/boot_id",
  "sys/kernel/unprivileged_userns_clone",
  "sys/kernel/apparmor_restrict_unprivileged_userns",
  ...["user", "mnt", "net", "pid", "ipc", "uts"].map((kind) => `sys/user/max_${kind}_namespaces`),
];

/** What decides whether this process can open a sandbox: the boot, its limits, our privileges and the launchers. */
export function describeHost({ bwrap, nsenter }: Launchers): string {
  return JSON.stringify([
    SETTINGS.map(readSetting),
    readSetting("self/status")?.match(/^(Uid|Gid|Cap|NoNewPrivs|Seccomp).*/gm),
    ["user", "mnt"].map((kind) => statSync(`/proc/self/ns/${kind}`, { throwIfNoEntry: false })?.ino),
    [bwrap[0], nsenter].map((path) => [path, statSync(path).ctimeMs]),
  ]);
}
