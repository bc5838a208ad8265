import { relative, resolve } from "node:path";
import type { Namespaces } from "../launch/open-namespaces.ts";
import { contains } from "../paths.ts";
import { SandboxError } from "../sandbox-error.ts";

/** Where a session's processes and calls take place. */
export interface Place {
  namespaces: Namespaces;
  /** Settles when the sandbox's ports are open. */
  ready: Promise<void>;
  workdir: string;
  /** The name by which the agent was told of the workdir, which may lead through a link. */
  givenWorkdir: string;
  env: Readonly<Record<string, string>>;
}

/** An agent's path, relative to the workdir. It is read as text: no link has been looked at yet. */
export function relativeToWorkdir({ workdir, givenWorkdir }: Place, path: string): string {
  if (path.includes("\0")) throw new SandboxError("refused", "The path holds a NUL character.");
  const absolute = resolve(workdir, path);
  const base = [workdir, resolve(givenWorkdir)].find((folder) => contains(folder, absolute));
  if (!base) throw new SandboxError("refused", `${path} is outside the working directory ${workdir}.`);
  return relative(base, absolute);
}
