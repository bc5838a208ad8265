import { homedir } from "node:os";
import { contains, realPath, targetAt } from "./paths.ts";
import { SandboxError } from "./sandbox-error.ts";
import type { HiddenFolders } from "./types.ts";

const KERNEL_FOLDERS = ["/proc", "/sys", "/dev"];

/** Throws `bad-options` for a workdir that is no folder, or that would show an agent what must stay hidden. */
export function checkWorkdir(workdir: string, hidden: HiddenFolders): void {
  const real = realPath(workdir);
  const refuse = (why: string) => {
    throw new SandboxError(
      "bad-options",
      `The working directory ${workdir} ${why}. Choose a project's folder.`,
    );
  };
  if (!targetAt(real)?.isDirectory()) refuse("is not a folder");
  const [userHome, stateRoot] = hiddenPaths(hidden);
  if (contains(real, userHome)) refuse(`contains your home (${userHome}), with your keys and settings`);
  if (contains(real, stateRoot)) refuse(`contains ${stateRoot}, which holds secrets and other jobs`);
  const isClone = hidden.clones !== undefined && contains(realPath(hidden.clones), real);
  if (contains(stateRoot, real) && !isClone)
    refuse(`lies in ${stateRoot}, which holds secrets and other jobs`);
  if (KERNEL_FOLDERS.some((folder) => contains(folder, real))) refuse("belongs to the kernel");
}

export function hiddenPaths({ userHome = homedir(), stateRoot }: HiddenFolders): [string, string] {
  return [realPath(userHome), realPath(stateRoot)];
}
