import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { Flags } from "./flags.ts";

/** An editor started from a desktop has neither the shell's PATH nor its variables, so all is spelled out. */
export function zedConfig({ serverUrl, permissionMode, logLevel }: Flags) {
  const args = [realpathSync(process.argv[1]!)];
  if (serverUrl) args.push("--server-url", serverUrl);
  if (permissionMode !== "default") args.push("--permission-mode", permissionMode);
  if (logLevel !== "WARNING") args.push("--log-level", logLevel);

  const { SUZENT_SERVER_URL, SUZENT_HOST, SUZENT_PORT, SUZENT_DATA_DIR: dataDir } = process.env;
  const env = { SUZENT_SERVER_URL, SUZENT_HOST, SUZENT_PORT, SUZENT_DATA_DIR: dataDir && resolve(dataDir) };
  return { agent_servers: { Suzent: { type: "custom", command: process.execPath, args, env } } };
}
