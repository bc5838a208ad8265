// Runs unbundled, as most MCP servers do.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const inputSchema = { type: "object", properties: { bytes: { type: "integer" } }, required: ["bytes"] };
const server = new Server({ name: "minimal", version: "1" }, { capabilities: { tools: {} } });
server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: ["read", "write"].map((name) => ({ name, inputSchema })),
}));
server.setRequestHandler(CallToolRequestSchema, ({ params }) => ({
  content: [{ type: "text", text: "A line of a result.\n".repeat(params.arguments.bytes / 20) }],
}));
await server.connect(new StdioServerTransport());
