import { setImmediate } from "node:timers/promises";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { connectToJob } from "./connect-to-job.ts";
import { createServer } from "./create-server.ts";
import type { ChannelAddress } from "./types.ts";

/**
 * Serves MCP on this process's stdin and stdout until the agent or the job goes away. After that nothing keeps the
 * process alive. Rejects when the job cannot be reached.
 */
export async function runStdioServer(address: ChannelAddress): Promise<void> {
  const job = await connectToJob(address);
  const server = createServer(job);
  server.onerror = (error) => console.error(`oz0: ${error.message.slice(0, 500)}`);
  const agentLeft = new Promise<void>((resolve) => {
    server.onclose = resolve;
    process.stdin.on("end", resolve).on("close", resolve);
    process.stdout.on("error", () => resolve());
  });
  // The transport adds a listener for each reply that waits for the agent to read.
  process.stdout.setMaxListeners(0);
  await server.connect(new StdioServerTransport());

  await Promise.race([agentLeft, job.closed]);
  // Lets the replies that are ready go out.
  await setImmediate();
  await server.close();
  job.close();
  process.stdin.destroy();
}
