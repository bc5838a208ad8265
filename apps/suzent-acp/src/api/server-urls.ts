import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const defaultPort = 25314;

/** Where the backend may be, best first. The port file can outlive a crash, so the default port follows it. */
export function serverUrls(env: NodeJS.ProcessEnv): string[] {
  if (env.SUZENT_SERVER_URL) return [checkServerUrl("SUZENT_SERVER_URL", env.SUZENT_SERVER_URL)];
  const host = hostOf(env.SUZENT_HOST || "localhost");
  const at = (port: number) => checkServerUrl("SUZENT_HOST", `http://${host}:${port}`);

  if (env.SUZENT_PORT && env.SUZENT_PORT !== "0") {
    const port = parsePort(env.SUZENT_PORT);
    if (!port) throw new Error(`SUZENT_PORT must be a port number, not ${JSON.stringify(env.SUZENT_PORT)}.`);
    return [at(port)];
  }
  const filed = readPortFile(env.SUZENT_DATA_DIR || join(homedir(), ".suzent"));
  return [...new Set([filed ?? defaultPort, defaultPort])].map(at);
}

export function checkServerUrl(source: string, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new Error(
      `${source} must give a URL such as http://127.0.0.1:${defaultPort}, not ${JSON.stringify(text)}.`,
    );
  }
  return url.origin + url.pathname.replace(/\/$/, "");
}

// The backend listens on IPv4 only, and 0.0.0.0 is an address to listen on, not one to call.
function hostOf(name: string): string {
  if (name === "localhost" || name === "0.0.0.0") return "127.0.0.1";
  return name.includes(":") && !name.startsWith("[") ? `[${name}]` : name;
}

function readPortFile(dataDir: string): number | undefined {
  try {
    return parsePort(readFileSync(join(dataDir, "runtime", "server.port"), "utf8"));
  } catch {
    return undefined;
  }
}

function parsePort(text: string): number | undefined {
  const port = Number(text);
  return Number.isInteger(port) && port > 0 && port < 65536 ? port : undefined;
}
