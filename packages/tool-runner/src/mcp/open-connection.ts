import { isDeepStrictEqual } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { CallToolResultSchema, McpError, type Tool as ListedTool } from "@modelcontextprotocol/sdk/types.js";
import { resolveBounds } from "../bounds.ts";
import { SessionExpiredError, ToolError } from "../tool-error.ts";
import type { Tool, ToolResult, ToolServer } from "../types.ts";
import { listTools } from "./list-tools.ts";
import { createStdioTransport } from "./stdio-transport.ts";
import type { TransportOptions } from "./transport-options.ts";

export interface Connection {
  ready: Promise<Map<string, Tool>>;
  /** The value of `ready`, once it has one. */
  listed?: Map<string, Tool>;
  isOpen(): boolean;
  close(): Promise<void>;
  /** Resolves when nothing of the server is left. */
  closed: Promise<void>;
}

// A short limit on calls is not meant for a server's start.
const shortestStartMs = 30_000;

export function openConnection(server: ToolServer): Connection {
  const { timeoutMs, maxOutputBytes } = resolveBounds(server);
  const client = new Client({ name: "oz0", version: "1" });
  let failure: ToolError | undefined;
  let fail!: TransportOptions["fail"];
  const failed = new Promise<ToolError>((resolve) => {
    fail = (error) => resolve((failure ??= error));
  });
  const transport = createTransport(server, { maxMessageBytes: maxOutputBytes, fail });
  const closed = failed.then(async () => (await transport).close()).catch(() => {});

  const explain = (error: unknown) => {
    const cause = failure ?? (error as Error);
    const code = cause instanceof ToolError ? cause.code : "Failed";
    return new ToolError(code, `The MCP server ${server.name} failed: ${cause.message}`);
  };

  async function start(): Promise<Map<string, Tool>> {
    const timeout = Math.max(timeoutMs, shortestStartMs);
    const timer = setTimeout(
      fail,
      timeout,
      new ToolError("Timeout", `it did not list its tools within ${timeout / 1000} s.`),
    );
    try {
      await client.connect(await transport, { timeout });
      const tools = (await listTools(client, timeout)).map(toTool);
      return (connection.listed = new Map(tools.map((tool) => [tool.description.name, tool])));
    } catch (error) {
      const explained = explain(error);
      fail(explained);
      throw explained;
    } finally {
      clearTimeout(timer);
    }
  }

  function toTool({ name, description, inputSchema }: ListedTool): Tool {
    const readOnly = server.readOnly?.includes(name) ?? false;
    return {
      description: { name: `${server.name}.${name}`, description, inputSchema, readOnly },
      run: (input, signal) => call(name, input as Record<string, unknown>, signal),
    };
  }

  async function call(
    name: string,
    input: Record<string, unknown>,
    signal: AbortSignal,
  ): Promise<ToolResult> {
    try {
      const request = { method: "tools/call", params: { name, arguments: input } };
      const { content, structuredContent, isError } = await client.request(request, CallToolResultSchema, {
        signal,
        timeout: timeoutMs,
      });
      // Most agents show their model only the content.
      if (content.length === 0 && structuredContent)
        content.push({ type: "text", text: JSON.stringify(structuredContent) });
      return { content, ...(structuredContent && { structuredContent }), ...(isError && { isError }) };
    } catch (error) {
      if (error instanceof SessionExpiredError) throw error;
      // Servers use the code of the SDK's time-out for errors of their own.
      if (error instanceof McpError && isDeepStrictEqual(error.data, { timeout: timeoutMs })) {
        throw new ToolError("Timeout", `${server.name}.${name} did not finish within ${timeoutMs / 1000} s.`);
      }
      throw explain(error);
    }
  }

  const connection: Connection = {
    ready: start(),
    isOpen: () => failure === undefined,
    close() {
      fail(new ToolError("Cancelled", "it was closed."));
      return closed;
    },
    closed,
  };
  return connection;
}

async function createTransport(server: ToolServer, options: TransportOptions): Promise<Transport> {
  if ("url" in server) return (await import("./http-transport.ts")).createHttpTransport(server, options);
  return createStdioTransport({ ...server, env: { ...server.env, ...server.secrets } }, options);
}
