import { readFile } from "node:fs/promises";
import type { Dispatcher } from "undici";
import { MAX_SILENCE_MS } from "../limits.ts";

/** Connections to providers. Nothing is loaded until the first call. */
export interface Network {
  dispatcherFor(url: URL): Promise<Dispatcher>;
  close(): Promise<void>;
}

export function createNetwork(env: NodeJS.ProcessEnv): Network {
  const dispatchers = new Map<string, Promise<Dispatcher>>();
  return {
    dispatcherFor(url) {
      const dispatcher = dispatchers.get(url.origin) ?? createDispatcher(url, env);
      dispatchers.set(url.origin, dispatcher);
      return dispatcher;
    },
    async close() {
      const open = [...dispatchers.values()];
      dispatchers.clear();
      await Promise.allSettled(open.map(async (dispatcher) => (await dispatcher).destroy()));
    },
  };
}

async function createDispatcher(url: URL, env: NodeJS.ProcessEnv): Promise<Dispatcher> {
  const proxy = findProxy(url, env);
  const tls =
    url.protocol === "https:" || proxy?.startsWith("https:") ? await readAuthorities(env) : undefined;
  const options = { headersTimeout: MAX_SILENCE_MS, bodyTimeout: MAX_SILENCE_MS, connect: tls };
  if (!proxy) {
    // The pool alone loads in a third of the time of all undici, and every job's first call waits for it.
    const { default: Pool } = await import("undici/lib/dispatcher/pool.js");
    return new Pool(url.origin, options);
  }
  const { EnvHttpProxyAgent } = await import("./undici.ts");
  const noProxy = env.no_proxy ?? env.NO_PROXY ?? "";
  return new EnvHttpProxyAgent({ ...options, httpProxy: proxy, httpsProxy: proxy, noProxy, proxyTls: tls });
}

function findProxy({ protocol, hostname }: URL, env: NodeJS.ProcessEnv): string | undefined {
  const plain = env.http_proxy || env.HTTP_PROXY;
  // A company's proxy cannot reach a local model, and would be sent its key in the clear.
  const local = /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  const proxy =
    protocol === "https:" ? env.https_proxy || env.HTTPS_PROXY || plain : local ? undefined : plain;
  // As for curl, the scheme is optional.
  return proxy && !proxy.includes("://") ? `http://${proxy}` : proxy;
}

/** Node reads NODE_EXTRA_CA_CERTS itself, but drops it once `ca` is given, and ignores SSL_CERT_FILE. */
async function readAuthorities(env: NodeJS.ProcessEnv) {
  const files = [env.NODE_EXTRA_CA_CERTS, env.SSL_CERT_FILE].filter((file): file is string => !!file);
  if (files.length === 0) return undefined;
  const { createSecureContext, rootCertificates } = await import("node:tls");
  const extra = await Promise.all(files.map((file) => readFile(file, "utf8")));
  return { secureContext: createSecureContext({ ca: [...rootCertificates, ...extra] }) };
}
