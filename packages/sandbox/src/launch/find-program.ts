import { dirname, isAbsolute, join } from "node:path";
import { leadsThrough, realPath, targetAt } from "../paths.ts";

/** The folders on `PATH`. A relative one would mean something else in each working directory. */
export function pathFolders(env: NodeJS.ProcessEnv): string[] {
  return (env.PATH ?? "/usr/local/bin:/usr/bin:/bin").split(":").filter((folder) => isAbsolute(folder));
}

/** Every copy of a program on `PATH` but those in the workdir, where an agent could have put one (`node_modules/.bin`). */
export function findPrograms(name: string, env: NodeJS.ProcessEnv, workdir?: string): string[] {
  const found = pathFolders(env)
    .map((folder) => `${folder}/${name}`)
    .filter((path) => isProgram(path) && !(workdir && leadsThrough(workdir, path)))
    .map((path) => join(realPath(dirname(path)), name));
  return [...new Set(found)];
}

export function isProgram(path: string): boolean {
  const target = targetAt(path);
  return target !== undefined && target.isFile() && (target.mode & 0o111) !== 0;
}
