import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { contains, entryAt, leadsThrough, realPath, targetAt } from "../paths.ts";
import { SandboxError } from "../sandbox-error.ts";
import type { SandboxOptions } from "../types.ts";
import type { Mount } from "./mounts.ts";
import { SYSTEM_FOLDERS, systemMounts } from "./system.ts";

/** All that a session sees but its git directory and masks. `root` is the repository's top, or else the workdir. */
export function planView(
  options: SandboxOptions,
  { root, hidden, toolchains }: { root: string; hidden: readonly string[]; toolchains: readonly string[] },
): Mount[] {
  const writable = [options.home, ...(options.writable ?? [])];
  for (const folder of writable) mkdirSync(folder, { recursive: true, mode: 0o700 });
  // What lies in the project is in sight already, and a mount there could lift a mask.
  const readOnly = [...toolchains, ...(options.readOnly ?? [])].filter(
    (path) => targetAt(path) && !leadsThrough(root, path),
  );
  const secret = [...hidden, realPath(options.privateFolder)];
  const show = (kind: "read" | "write") => (given: string) => {
    const path = realPath(given);
    const exposed = secret.find((folder) => contains(path, folder));
    if (exposed) {
      throw new SandboxError(
        "bad-options",
        `Showing ${given} to the agent would expose ${exposed}. Name a narrower path.`,
      );
    }
    const alias: Mount[] =
      resolve(given) === path ? [] : [{ kind: "link", path: resolve(given), target: path }];
    return [...alias, { kind, path }];
  };
  const inSystem = secret.filter(
    (path) => entryAt(path) && SYSTEM_FOLDERS.some((folder) => contains(folder, path)),
  );
  return [
    ...systemMounts(),
    ...inSystem.map((path): Mount => ({ kind: "hide", path })),
    ...[...readOnly, root].flatMap(show("read")),
    ...show(options.readOnlyWorkdir ? "read" : "write")(options.workdir),
    ...writable.flatMap(show("write")),
    ...(options.pinned ?? []).map((file) => pin(file, writable)),
  ];
}

function pin(file: string, writable: readonly string[]): Mount {
  const folder = writable.map((folder) => resolve(folder)).find((folder) => contains(folder, resolve(file)));
  const path = folder && realPath(folder) + resolve(file).slice(folder.length);
  // A link that an earlier turn left here would bring any file of the host into sight.
  if (!path || realPath(path) !== path || !entryAt(path)?.isFile()) {
    throw new SandboxError(
      "bad-options",
      `${file} cannot be pinned: it must be a file in the session's folders, behind no link.`,
    );
  }
  return { kind: "read", path };
}
