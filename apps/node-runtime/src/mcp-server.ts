// The `oz0` MCP server. A job copies it beside its socket and token, and the agent starts it.
import { readFileSync } from "node:fs";
import { runStdioServer } from "@oz0/mcp-oz0/server";

await runStdioServer(JSON.parse(readFileSync(new URL("address.json", import.meta.url), "utf8")));
