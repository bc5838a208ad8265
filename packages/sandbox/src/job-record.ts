import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "./git/find-repository.ts";
import type { Refs } from "./git/read-refs.ts";
import type { MaskedEntry } from "./inspect/check-masks.ts";
import type { WatchedFiles } from "./inspect/watched-files.ts";

/** All that another process needs to finish for a sandbox whose owner was killed. */
export interface JobRecord {
  id: string;
  workdir: string;
  repository?: Repository;
  /** The masked paths, and where those that are links lead. */
  masked: string[];
  mountPoints: string[];
  /** Present once the agent may have changed the workdir. */
  started?: {
    /** Whatever changed before this time is the user's. */
    since: number;
    maskedEntries: MaskedEntry[];
    /** Findings that would otherwise be repeated at each turn. */
    shown: string[];
    git?: {
      /** The refs that the job began with, and its refs as last carried over. */
      first: Refs;
      carried: Refs;
      watched: WatchedFiles;
    };
  };
}

/** The part of the private folder that lasts for one opening. */
export const scratchOf = (privateFolder: string) => join(privateFolder, "sandbox");

export function readRecord(scratch: string): JobRecord | undefined {
  const file = join(scratch, "record.json");
  return existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as JobRecord) : undefined;
}

export function writeRecord(scratch: string, record: JobRecord): void {
  writeFileSync(join(scratch, "record.new"), JSON.stringify(record));
  renameSync(join(scratch, "record.new"), join(scratch, "record.json"));
}
