import { type Backend, messageOf, serveAgent } from "@oz0/acp-agent-bridge";
import manifest from "../package.json" with { type: "json" };
import { type Flags, parseFlags, usage } from "./flags.ts";
import { createLog } from "./log.ts";
import { zedConfig } from "./zed-config.ts";

const flags = readFlags();
if (flags.help) console.log(usage);
else if (flags.version) console.log(manifest.version);
else if (flags.printConfig) console.log(JSON.stringify(zedConfig(flags), null, 2));
else await serve(flags);

function readFlags(): Flags {
  try {
    return parseFlags(process.argv.slice(2));
  } catch (error) {
    console.error(`suzent-acp: ${messageOf(error)}\nRun suzent-acp --help for the flags.`);
    process.exit(2);
  }
}

async function serve({ serverUrl, permissionMode, logLevel }: Flags): Promise<never> {
  // Standard output carries the protocol and nothing else, whatever a library prints.
  console.log = console.info = console.debug = console.error;
  const log = createLog(logLevel);
  const settings = { serverUrl, permissionMode, log };
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop.abort());

  // The handshake needs none of this code, so it is not kept waiting for it.
  const chats = () => import("./chat/index.ts");
  const backend: Backend = {
    info: { name: "suzent-acp", title: "Suzent", version: manifest.version },
    mcpCapabilities: { http: true },
    newSession: async (setup) => (await chats()).createChat(settings, setup),
    loadSession: async (id, setup) => (await chats()).loadChat(settings, id, setup),
    listSessions: async (query) => (await chats()).listChats(settings, query),
  };

  log("INFO", `Waiting for an ACP client on standard input, in ${permissionMode} mode.`);
  try {
    await serveAgent(backend, { signal: stop.signal });
    process.exit(0);
  } catch (error) {
    log("CRITICAL", messageOf(error));
    process.exit(1);
  }
}
