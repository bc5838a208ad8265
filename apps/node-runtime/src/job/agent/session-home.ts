import { lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface SessionFolders {
  home: string;
  state: string;
  /** The empty folder in which `acp.setup` starts. */
  setup: string;
  /** The sandbox's own records, which the agent never sees. */
  sandbox: string;
}

export function sessionFolders(jobFolder: string): SessionFolders {
  return {
    home: join(jobFolder, "home"),
    state: join(jobFolder, "state"),
    setup: join(jobFolder, "setup"),
    sandbox: join(jobFolder, "sandbox"),
  };
}

/** Writes the harness's settings afresh, and returns their paths. */
export function prepareHome({ home, state }: SessionFolders, files: Record<string, string>): string[] {
  for (const folder of [home, state]) mkdirSync(folder, { recursive: true, mode: 0o700 });
  return Object.entries(files).map(([path, text]) => {
    const parts = path.split("/");
    const file = join(parts.slice(0, -1).reduce(realFolder, home), parts.at(-1)!);
    rmSync(file, { recursive: true, force: true });
    writeFileSync(file, text, { flag: "wx", mode: 0o600 });
    return file;
  });
}

// An earlier turn may have left a link here, to lead this write out of the sandbox.
function realFolder(parent: string, name: string): string {
  const path = join(parent, name);
  if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    rmSync(path, { force: true });
    mkdirSync(path);
  }
  return path;
}
