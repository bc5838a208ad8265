import { readFileSync } from "node:fs";
import { orNothing } from "../paths.ts";

/** A file under `/proc`. Each kernel has only some of them. */
export function readSetting(name: string): string | undefined {
  return orNothing(() => readFileSync(`/proc/${name}`, "utf8").trim());
}
