import { serializeMessage } from "@modelcontextprotocol/sdk/shared/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { type Program, startProcess } from "../start-process.ts";
import type { TransportOptions } from "./transport-options.ts";

const grace = { exitMs: 500, terminateMs: 1000 };

/**
 * The SDK's own transport passes on part of this process's environment, leaves a server's children running, and
 * copies a message once for each chunk of it.
 */
export function createStdioTransport(
  program: Program,
  { maxMessageBytes, fail }: TransportOptions,
): Transport {
  const server = startProcess(program);
  const transport: Transport = {
    start: async () => {},
    send: async (message) => void server.stdin.write(serializeMessage(message)),
    async close() {
      await server.stop(grace);
      transport.onclose?.();
    },
  };
  void server.ended.then((error) => fail(error ?? server.explain("Failed", "exited")));

  let unfinished = "";
  let unfinishedBytes = 0;
  server.stdout.setEncoding("utf8").on("data", (chunk: string) => {
    for (const [index, part] of chunk.split("\n").entries()) {
      if (index > 0) {
        deliver(unfinished, transport);
        [unfinished, unfinishedBytes] = ["", 0];
      }
      unfinished += part;
      unfinishedBytes += Buffer.byteLength(part);
      if (unfinishedBytes <= maxMessageBytes) continue;
      fail(server.explain("TooLarge", `sent a message of more than ${maxMessageBytes} bytes`));
      server.stdout.destroy();
      return;
    }
  });
  return transport;
}

function deliver(line: string, transport: Transport): void {
  try {
    // The client checks the shape of each message itself.
    transport.onmessage?.(JSON.parse(line) as JSONRPCMessage);
  } catch {
    // Many servers print a banner or a log line among their messages.
  }
}
