import type { IncomingMessage } from "node:http";

interface RequestOptions {
  /** Sent as JSON, in a POST. */
  body?: unknown;
  headers?: Record<string, string>;
  signal: AbortSignal;
}

/** Unlike `fetch`, this never times out by itself: a run may be silent for as long as a tool takes. */
export async function sendRequest(
  url: URL,
  { body, headers, signal }: RequestOptions,
): Promise<IncomingMessage> {
  const { request } = url.protocol === "https:" ? await import("node:https") : await import("node:http");
  signal.throwIfAborted();
  const payload = body === undefined ? undefined : JSON.stringify(body);
  return new Promise((resolve, reject) => {
    const options = {
      method: payload ? "POST" : "GET",
      headers: payload ? { "content-type": "application/json", ...headers } : headers,
      signal,
      // A kept connection may be closed just as it is reused, and a run cannot be sent twice.
      agent: false,
    };
    request(url, options, resolve).on("error", reject).end(payload);
  });
}

/** The status and the start of the body of a refused request. */
export async function readFailure(response: IncomingMessage): Promise<string> {
  const limit = 500;
  let body = "";
  for await (const text of response.setEncoding("utf8")) {
    body += text;
    if (body.length >= limit) break;
  }
  return `HTTP ${response.statusCode} ${body.slice(0, limit).trim()}`.trim();
}
