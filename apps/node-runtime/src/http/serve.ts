import type { AddressInfo } from "node:net";
import { lendEnvironmentTo } from "../job/secrets.ts";
import type { Identity } from "../node/enrol.ts";
import { startNode, type RunningNode } from "../node/start-node.ts";
import { startObserver } from "../observe/observer.ts";
import type { Tenant } from "../tenant.ts";
import { UsageError } from "../usage-error.ts";
import { Access } from "./access.ts";
import { readGrants } from "./grants.ts";
import { createServer } from "./server.ts";

export interface ServeOptions {
  host: string;
  port: number;
  concurrency: number;
  trusted: string[];
  folders: string[];
  identity: Identity;
}

/** Starts a node with its HTTP API. `tenant` is the one whose console the link opens. */
export async function serve(
  tenant: Tenant,
  { host, port, concurrency, trusted, folders, identity }: ServeOptions,
) {
  const { store } = tenant;
  const { home } = tenant.folders;
  const guestOf = readGrants(trusted, folders);
  lendEnvironmentTo(trusted);

  let node: RunningNode | undefined;
  let draining = false;
  const observer = await startObserver({ store, home, countRunning: () => node?.running ?? 0 });
  const { logger, onEvents } = observer;
  const access = new Access({ store, home, tenant: tenant.name, guestOf });
  const server = createServer({ access, observer, isDraining: () => draining });
  const close = () => server.close().finally(observer.close);
  try {
    await server.listen({ host, port }).catch(({ code }: NodeJS.ErrnoException) => {
      throw new UsageError(
        `Cannot listen on ${host} at port ${port} (${code}). Choose another --port or --host.`,
      );
    });
    node = await startNode({ store, home, concurrency, logger, onEvents, guestOf, identity });
  } catch (error) {
    await close();
    throw error;
  }

  const url = urlOf(server.server.address() as AddressInfo);
  logger.info({ url, name: node.name, concurrency, trusted }, "The node is running");
  return {
    url,
    working: node.working,
    console: `${url}/#token=${access.consoleToken}`,
    /** The API answers meanwhile, so that people can follow and approve the jobs that are finishing. */
    async drain(): Promise<void> {
      draining = true;
      logger.info({ running: node.running }, "Draining");
      await node.drain().finally(close);
      logger.info({}, "Stopped");
    },
  };
}

function urlOf({ address, family, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://127.0.0.1:${port}`;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}
