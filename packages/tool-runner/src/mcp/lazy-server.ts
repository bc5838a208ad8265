import type { Tool, ToolServer } from "../types.ts";
import type { Connection } from "./open-connection.ts";

export interface LazyServer {
  name: string;
  /** Its tools by their full names. Starts the server if it has not started yet, or has ended since. */
  tools(signal: AbortSignal): Promise<Map<string, Tool>>;
  close(): Promise<void>;
}

export function createLazyServer(server: ToolServer): LazyServer {
  const connections = new Set<Connection>();
  let current: Connection | undefined;

  async function tools(signal: AbortSignal): Promise<Map<string, Tool>> {
    if (current?.listed && current.isOpen()) return current.listed;
    const { openConnection } = await import("./open-connection.ts");
    signal.throwIfAborted();
    if (!current?.isOpen()) {
      const opened = openConnection(server);
      connections.add((current = opened));
      void opened.closed.then(() => connections.delete(opened));
    }
    // Other calls may wait for the same start, so a cancelled one only stops waiting.
    const { ready } = current;
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      ready.then(resolve, reject);
    });
  }

  async function close(): Promise<void> {
    await Promise.all([...connections].map((connection) => connection.close()));
  }
  return { name: server.name, tools, close };
}
