import { orNothing } from "../paths.ts";
import { SandboxError } from "../sandbox-error.ts";
import type { Destination } from "../types.ts";

export interface HostRule {
  /** As `normaliseHost` gives it. */
  host: string;
  /** Matches the names below `host` instead. */
  wildcard: boolean;
  port?: number;
}

export function parseHostRule(text: string): HostRule {
  const bare = text.trim().replace(/^[0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*$/i, "[$&]");
  const [, star, name = "", digits] = /^(\*\.)?(\[[^\]]+\]|[^:]+)(?::(\d+))?$/.exec(bare) ?? [];
  const host = normaliseHost(name);
  const port = digits === undefined ? undefined : Number(digits);
  if (!host || (port !== undefined && (port < 1 || port > 65535))) {
    throw new SandboxError(
      "bad-options",
      `"${text}" is not a host. Write a name or address with no scheme or path, such as registry.npmjs.org, *.example.com or 10.0.0.5:8080.`,
    );
  }
  // Through the proxy it would open every service of this machine, and ordinary programs would still reach none.
  if (port === undefined && (isLocalhost(host) || host === "::1") && star === undefined) {
    throw new SandboxError("bad-options", `"${text}" needs a port, such as localhost:4873.`);
  }
  return { host, wildcard: star !== undefined, port };
}

export function matches(rule: HostRule, { host, port }: Destination): boolean {
  return (
    (rule.port ?? port) === port && (rule.wildcard ? host.endsWith(`.${rule.host}`) : host === rule.host)
  );
}

/** One spelling for each host: lower case, ASCII, no final dot, and addresses (`0x7f.1`) in their usual form. */
export function normaliseHost(name: string): string | undefined {
  if (name.length > 254 || /[\s/\\@?#%]|:\d*$/.test(name)) return undefined;
  const host = orNothing(() => new URL(`http://${name}`).hostname)?.replace(/^\[|[\].]$/g, "");
  return host && /^[a-z0-9_:][a-z0-9_.:-]*$/.test(host) ? host : undefined;
}

export const isLocalhost = (host: string) => host === "localhost" || host === "127.0.0.1";
