import { isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Config } from "./api/schemas.ts";

const mount = "/mnt/workspace";

/** The editor's folder as the backend sees it, and the way back from the agent's paths to the editor's. */
export class Workspace {
  readonly #cwd: string;
  readonly #sandboxed: boolean;
  readonly #fileToolsUseCwd: boolean;

  constructor(cwd: string, config: Config, version = "0") {
    this.#cwd = cwd;
    this.#sandboxed = config.userPreferences?.sandbox_enabled ?? config.sandboxEnabled;
    const [major = 0, minor = 0] = version.split(".").map(Number);
    this.#fileToolsUseCwd = major > 0 || minor >= 12;
  }

  /** Sent with every request, since a turn ignores what the chat has stored. */
  binding(permissionMode: string) {
    return {
      sandbox_enabled: this.#sandboxed,
      sandbox_volumes: [`${this.#cwd}:${mount}`],
      cwd: this.#sandboxed ? mount : this.#cwd,
      permission_mode: permissionMode,
      _acp_server: { cwd: this.#cwd, mount },
    };
  }

  /** `undefined` when the file is not known to be one that the editor can open. */
  editorPath(agentPath: string): string | undefined {
    if (agentPath === mount || agentPath.startsWith(`${mount}/`)) {
      return this.#ifInside(join(this.#cwd, `.${agentPath.slice(mount.length)}`));
    }
    // Earlier backends resolve a relative path in a project folder of their own.
    if (!isAbsolute(agentPath) && !this.#fileToolsUseCwd) return undefined;
    const path = resolve(this.#cwd, agentPath);
    return this.#sandboxed ? this.#ifInside(path) : path;
  }

  /** The shortest name that cannot be taken for another file. */
  label(agentPath: string): string {
    const path = this.editorPath(agentPath);
    if (path) return this.#ifInside(path) ? relative(this.#cwd, path) || "." : path;
    return isAbsolute(agentPath) || this.#fileToolsUseCwd
      ? agentPath
      : `${agentPath} (in Suzent's project folder)`;
  }

  /** What the agent's tools would call the file that a prompt links to. A fragment, such as lines, is kept. */
  agentPath(uri: string): string {
    try {
      const url = new URL(uri);
      const path = fileURLToPath(url);
      const mounted = this.#sandboxed && this.#ifInside(path);
      return (mounted ? posix.join(mount, ...relative(this.#cwd, path).split(sep)) : path) + url.hash;
    } catch {
      return uri;
    }
  }

  #ifInside(path: string): string | undefined {
    const route = relative(this.#cwd, path);
    return route.split(sep)[0] === ".." || isAbsolute(route) ? undefined : path;
  }
}
