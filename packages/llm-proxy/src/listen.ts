import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { LlmProxy } from "./proxy.ts";

export interface Listener {
  /** Such as `http://127.0.0.1:4000`. */
  readonly origin: string;
  /** Closes the proxy too. */
  close(): Promise<void>;
}

/** Serves a proxy on the loopback address, by default on a free port. */
export async function listen(proxy: LlmProxy, port = 0): Promise<Listener> {
  const server = createServer(proxy.handle).listen({ port, host: "127.0.0.1", backlog: 4096 });
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), "close");
      await proxy.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
