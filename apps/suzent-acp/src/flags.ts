import { parseArgs } from "node:util";
import { checkServerUrl } from "./api/server-urls.ts";
import { logLevels } from "./log.ts";
import { permissionModes } from "./settings.ts";

export const usage = `Usage: suzent-acp [acp] [flags]

Serves the running Suzent backend to an ACP client, which starts this program itself.

  --server-url URL        the backend to use (default: the one running on this machine)
  --permission-mode MODE  default, auto or full_access (default: default)
  --log-level LEVEL       ${logLevels.join(", ")}, on standard error (default: WARNING)
  -v, --verbose           the same as --log-level DEBUG
  --print-config zed      print the entry for Zed's settings.json, with the flags above
  --version, -h, --help`;

export type Flags = ReturnType<typeof parseFlags>;

export function parseFlags(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      "server-url": { type: "string" },
      "permission-mode": { type: "string", default: "default" },
      "log-level": { type: "string", default: "WARNING" },
      "print-config": { type: "string" },
      verbose: { type: "boolean", short: "v" },
      version: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  const [stray] = positionals[0] === "acp" ? positionals.slice(1) : positionals;
  if (stray !== undefined) throw new Error(`Unexpected argument ${JSON.stringify(stray)}.`);

  const { "server-url": serverUrl, "print-config": printConfig } = values;
  const modeIds = permissionModes.map(({ id }) => id);
  const logLevel = oneOf("--log-level", values["log-level"].toUpperCase(), logLevels);
  return {
    serverUrl: serverUrl === undefined ? undefined : checkServerUrl("--server-url", serverUrl),
    permissionMode: oneOf("--permission-mode", values["permission-mode"], modeIds),
    logLevel: values.verbose ? "DEBUG" : logLevel,
    printConfig: printConfig === undefined ? undefined : oneOf("--print-config", printConfig, ["zed"]),
    version: values.version,
    help: values.help,
  } as const;
}

function oneOf<Choice extends string>(flag: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined)
    throw new Error(`${flag} takes ${choices.join(", ")}, not ${JSON.stringify(value)}.`);
  return choice;
}
