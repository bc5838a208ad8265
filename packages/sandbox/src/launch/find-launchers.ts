import { findPrograms } from "./find-program.ts";
import { missingProgram, unsupportedPlatform } from "./problems.ts";

export interface Launchers {
  /** Each copy on `PATH`; the first is used. */
  bwrap: [string, ...string[]];
  nsenter: string;
}

export function findLaunchers(env: NodeJS.ProcessEnv, workdir?: string): Launchers {
  if (process.platform !== "linux") throw unsupportedPlatform();
  const [bwrap, ...copies] = findPrograms("bwrap", env, workdir);
  if (!bwrap) throw missingProgram("bwrap", "bubblewrap");
  const [nsenter] = findPrograms("nsenter", env, workdir);
  if (!nsenter) throw missingProgram("nsenter", "util-linux");
  return { bwrap: [bwrap, ...copies], nsenter };
}
