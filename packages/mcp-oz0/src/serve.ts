import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { offerNames } from "./offer-names.ts";
import { serveConnection } from "./serve-connection.ts";
import type { Channel, ServeOptions } from "./types.ts";
import { encode } from "./wire.ts";

// A socket's path may have 103 bytes on macOS and 107 on Linux, and Node 20 cuts a longer one silently.
const longestParentBytes = 80;
const maxConnections = 16;

/** Opens the job's end of the channel for one session. */
export async function serve({ tools, call, onUnlisted }: ServeOptions): Promise<Channel> {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const realNames = offerNames([...byName.keys()]);
  const offered = [...realNames].map(([name, realName]) => {
    const { description, inputSchema } = byName.get(realName)!;
    return { name, description, inputSchema };
  });
  const session = {
    token: randomBytes(24).toString("hex"),
    greeting: encode({ tools: offered }),
    realNames,
    call,
    onUnlisted,
  };

  const connections = new Map<Socket, () => void>();
  const server = createServer((connection) => {
    connections.set(connection, serveConnection(connection, session));
    connection.on("close", () => connections.delete(connection));
  });
  server.maxConnections = maxConnections;

  const parent = Buffer.byteLength(tmpdir()) <= longestParentBytes ? tmpdir() : "/tmp";
  const folder = mkdtempSync(join(parent, "oz0-mcp-"));
  const socket = join(folder, "job");
  await once(server.listen(socket), "listening");

  const abortCalls = () => connections.forEach((abort) => abort());
  const close = async () => {
    abortCalls();
    for (const connection of connections.keys()) connection.destroy();
    await new Promise((resolve) => server.close(resolve));
    rmSync(folder, { recursive: true, force: true });
  };
  return { folder, socket, token: session.token, realNames, abortCalls, close };
}
