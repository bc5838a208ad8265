// Times an MCP server through the official client: the one that its arguments start, or else, as an ACP agent, its session's.
import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

interface Server {
  command: string;
  args: string[];
}

const [command, ...args] = process.argv.slice(2);
if (command) console.log(await measure({ command, args }));
else await serveAcp();

async function measure(server: Server): Promise<string> {
  const client = new Client({ name: "bench", version: "1" });
  const start = performance.now();
  await client.connect(new StdioClientTransport({ command: server.command, args: server.args }));
  const { tools } = await client.listTools();
  const listMs = performance.now() - start;

  async function perCall(tool: string, bytes: number, calls: number): Promise<number> {
    const { name } = tools.find((offered) => offered.name.endsWith(tool))!;
    const call = async () => {
      const { content } = await client.callTool({ name, arguments: { bytes } });
      assert.equal((content as { text: string }[])[0]!.text.length, bytes);
    };
    await call();
    const first = performance.now();
    for (let index = 0; index < calls; index++) await call();
    return (performance.now() - first) / calls;
  }
  const smallMs = await perCall("read", 100, 1000);
  const changingMs = await perCall("write", 100, 1000);
  const largeMs = await perCall("read", 5_000_000, 5);
  await client.close();
  return JSON.stringify({ listMs, smallMs, changingMs, largeMs });
}

async function serveAcp(): Promise<void> {
  const send = (message: object) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
  let server!: Server;
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, method, params } = JSON.parse(line);
    if (method === "initialize") send({ id, result: { protocolVersion: 1 } });
    if (method === "session/new") {
      server = params.mcpServers[0];
      send({ id, result: { sessionId: "1" } });
    }
    if (method === "session/prompt") {
      const update = {
        sessionUpdate: "agent_message_chunk",
        content: { type: "text", text: await measure(server) },
      };
      send({ method: "session/update", params: { sessionId: "1", update } });
      send({ id, result: { stopReason: "end_turn" } });
    }
  }
}
