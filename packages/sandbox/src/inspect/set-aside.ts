import { renameSync } from "node:fs";
import { relative } from "node:path";
import { beneath } from "../beneath.ts";
import { entryAt, orNothing } from "../paths.ts";
import type { Finding } from "../types.ts";

export const DISARMED = ".oz0-disarmed";

/** Renames an entry of the workdir so that nothing runs it and nothing is lost. `what` says what is wrong with it. */
export function setAside(workdir: string, path: string, kind: Finding["kind"], what: string): Finding {
  const suffix = orNothing(() =>
    beneath(workdir, relative(workdir, path), (entry) => {
      let suffix = DISARMED;
      for (let copy = 2; entryAt(entry + suffix); copy++) suffix = `${DISARMED}-${copy}`;
      renameSync(entry, entry + suffix);
      return suffix;
    }),
  );
  const outcome = suffix
    ? `It is now ${path}${suffix}; read it before you rename it back.`
    : "It could not be disarmed: read it before you run git or an agent there.";
  return { kind, subject: path, disarmed: suffix !== undefined, message: `${path} ${what}. ${outcome}` };
}
