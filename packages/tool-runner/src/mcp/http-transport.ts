import { setTimeout } from "node:timers/promises";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { FetchLike, Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { EnvHttpProxyAgent, fetch, type RequestInit } from "undici";
import { SessionExpiredError, ToolError } from "../tool-error.ts";
import type { HttpEndpoint } from "../types.ts";
import type { TransportOptions } from "./transport-options.ts";

const goodbyeMs = 2000;

export function createHttpTransport({ url, headers }: HttpEndpoint, options: TransportOptions): Transport {
  const endpoint = new URL(url);
  // Each call has its own time limit, which may be longer than the five minutes that fetch allows.
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: 0, bodyTimeout: 0 });

  const boundedFetch: FetchLike = async (target, init) => {
    // Nothing here listens to what a server sends unasked. 405 is how the SDK learns that there is no such stream.
    if (init?.method === "GET" && !new Headers(init.headers).has("last-event-id"))
      return new Response(null, { status: 405 });
    const response = await fetch(target, { ...(init as RequestInit), dispatcher }).catch((error: Error) => {
      throw lost(error, endpoint, options);
    });
    if (response.status === 404) {
      const expired = new Headers(init?.headers).has("mcp-session-id");
      const problem = expired
        ? "its session has expired."
        : `${endpoint.origin} answered 404. Check the URL.`;
      options.fail(new ToolError("Failed", problem));
      if (expired)
        throw new SessionExpiredError(`${endpoint.origin} keeps no session for long enough to take a call.`);
    }
    const body = response.body && ReadableStream.from(limit(response.body, endpoint, options));
    return new Response(body, {
      status: response.status,
      statusText: response.statusText,
      headers: [...response.headers],
    });
  };

  const transport = new PoliteTransport(endpoint, { requestInit: { headers }, fetch: boundedFetch });
  transport.onclose = () => void dispatcher.destroy();
  return transport;
}

/** Before it closes, lets cancellations arrive and ends its session. */
class PoliteTransport extends StreamableHTTPClientTransport {
  readonly #notifications = new Set<Promise<void>>();

  override async send(...args: Parameters<StreamableHTTPClientTransport["send"]>): Promise<void> {
    const sent = super.send(...args);
    if (!("id" in args[0])) this.#notifications.add(sent);
    await sent.finally(() => this.#notifications.delete(sent));
  }

  override async close(): Promise<void> {
    const goodbye = Promise.allSettled(this.#notifications).then(() => this.terminateSession());
    await Promise.race([goodbye.catch(() => {}), setTimeout(goodbyeMs, undefined, { ref: false })]);
    await super.close();
  }
}

// The SDK lets a call whose stream broke wait for its whole time limit.
async function* limit(body: AsyncIterable<Uint8Array>, endpoint: URL, options: TransportOptions) {
  let size = 0;
  try {
    for await (const chunk of body) {
      if ((size += chunk.length) > options.maxMessageBytes) {
        return options.fail(
          new ToolError("TooLarge", `it sent a message of more than ${options.maxMessageBytes} bytes.`),
        );
      }
      yield chunk;
    }
  } catch (error) {
    throw lost(error as Error, endpoint, options);
  }
}

function lost(error: Error, endpoint: URL, { fail }: TransportOptions): ToolError {
  const { message, code } = (error.cause ?? error) as NodeJS.ErrnoException;
  const failure = new ToolError(
    "Failed",
    `no connection to ${endpoint.origin} (${message || code}). Check that it is running.`,
  );
  fail(failure);
  return failure;
}
