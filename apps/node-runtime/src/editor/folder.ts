import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** One folder by two names: a job works in its real path, and the editor may have opened it through a link. */
export interface Folder {
  workdir: string;
  cwd: string;
}

export function editorPath({ workdir, cwd }: Folder, path: string): string {
  return move(path, workdir, cwd);
}

/** What the agent can open for a URI in a prompt: a path, with any selection such as `#L3:9`. */
export function agentPath({ workdir, cwd }: Folder, uri: string): string {
  try {
    return move(fileURLToPath(uri), cwd, workdir) + new URL(uri).hash;
  } catch {
    return uri;
  }
}

function move(path: string, from: string, to: string): string {
  return `${path}${sep}`.startsWith(from + sep) ? join(to, path.slice(from.length)) : path;
}
