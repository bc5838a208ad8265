import { isAbsolute, join } from "node:path";
import { contains, realPath, targetAt } from "../paths.ts";

/** The folders on `PATH`. A relative one would mean something else in each working directory. */
export function pathFolders(env: NodeJS.ProcessEnv): string[] {
  return (env.PATH ?? "/usr/local/bin:/usr/bin:/bin").split(":").filter((folder) => isAbsolute(folder));
}

/** Every copy of a program on `PATH` but those in the workdir, where an agent could have put one (`node_modules/.bin`). */
export function findPrograms(name: string, env: NodeJS.ProcessEnv, workdir?: string): string[] {
  const inWorkdir = (path: string) => workdir !== undefined && contains(workdir, path);
  const found = pathFolders(env)
    .filter((folder) => isProgram(`${folder}/${name}`) && !inWorkdir(realPath(folder)))
    .map((folder) => join(realPath(folder), name))
    .filter((path) => !inWorkdir(realPath(path)));
  return [...new Set(found)];
}

export function isProgram(path: string): boolean {
  const target = targetAt(path);
  return target !== undefined && target.isFile() && (target.mode & 0o111) !== 0;
}
