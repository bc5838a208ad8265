import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { warn } from "../cli/view/output.ts";
import { defaultHome } from "../default-home.ts";

/**
 * The entry that starts the command in `typed`. An editor has neither the shell's folder nor, when started from a
 * desktop, its PATH and variables, so those are spelled out. Keys are not: settings files get shared.
 */
export function zedConfig(typed: string[], agent: string) {
  const words = typed.flatMap((word) => /^(--plugin|--print-config)=(.*)/s.exec(word)?.slice(1) ?? word);
  const kept = words.flatMap((word, index) => {
    if (word === "--print-config" || words[index - 1] === "--print-config") return [];
    return words[index - 1] === "--plugin" ? resolve(word) : word;
  });
  const args = [realpathSync(process.argv[1]!), ...kept];
  const env = { OZ0_HOME: defaultHome(), PATH: process.env.PATH, ...databaseEnv() };
  return { agent_servers: { [`${agent} (oz0)`]: { type: "custom", command: process.execPath, args, env } } };
}

// Without the database, the editor's jobs would quietly escape the fleet's policy and quotas.
function databaseEnv(): { OZ0_DATABASE_URL?: string } {
  const { OZ0_DATABASE_URL, OZ0_SECRET_KEY } = process.env;
  if (!OZ0_DATABASE_URL) return {};
  const url = new URL(OZ0_DATABASE_URL);
  if (url.password || url.searchParams.has("password"))
    warn("The database's password is left out. Put it in ~/.pgpass, or add PGPASSWORD to the entry's env.");
  if (OZ0_SECRET_KEY)
    warn("OZ0_SECRET_KEY is left out. Add it to the entry's env, or stored secrets cannot be read.");
  url.password = "";
  if (url.searchParams.has("password")) url.searchParams.delete("password");
  return { OZ0_DATABASE_URL: url.href };
}
