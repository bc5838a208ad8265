import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { Job } from "./connect-to-job.ts";

// Some agents give up on a call after 60 s of silence, and a person may take an hour.
const progressEveryMs = 10_000;

export function createServer(job: Pick<Job, "tools" | "call">): Server {
  const server = new Server({ name: "oz0", version: "1" }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: job.tools }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const progressToken = params._meta?.progressToken;
    let progress = 0;
    const keepAlive = (token: string | number) =>
      void sendNotification({
        method: "notifications/progress",
        params: { progressToken: token, progress: ++progress },
      });
    const timer =
      progressToken === undefined ? undefined : setInterval(keepAlive, progressEveryMs, progressToken);
    try {
      return (await job.call(params.name, params.arguments ?? {}, signal)) as CallToolResult;
    } finally {
      clearInterval(timer);
    }
  });
  return server;
}
