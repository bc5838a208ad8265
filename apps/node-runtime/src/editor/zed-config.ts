import { realpathSync } from "node:fs";
import { resolve } from "node:path";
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
  const env = { OZ0_HOME: defaultHome(), PATH: process.env.PATH };
  return { agent_servers: { [`${agent} (oz0)`]: { type: "custom", command: process.execPath, args, env } } };
}
