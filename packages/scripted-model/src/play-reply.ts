import { STATUS_CODES, type ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { StreamEvent } from "./formats/adapter.ts";
import { adapters } from "./formats/adapters.ts";
import { prepareAnswer } from "./prepare-answer.ts";
import type { Format, ModelRequest, Reply, ReplyError } from "./types.ts";

/** Rejects when `signal`, the end of the connection, interrupts a wait. */
export async function playReply(
  reply: Reply,
  request: ModelRequest,
  response: ServerResponse,
  signal: AbortSignal,
) {
  if (reply.delayMs) await sleep(reply.delayMs, undefined, { signal });
  if (reply.hang === "before-headers") return;
  if (reply.error) return sendError(response, request.format, reply.error);

  const adapter = adapters[request.format];
  const answer = prepareAnswer(reply, request);
  request.usage = answer.usage;
  response.writeHead(200, { "content-type": request.stream ? "text/event-stream" : "application/json" });
  if (reply.hang === "after-headers") return response.flushHeaders();

  const breakAfter = reply.hang ?? reply.cutAfter;
  if (request.stream) {
    const events = [...adapter.events(answer, request)];
    for (const event of breakAfter === undefined ? events : takeChunks(events, breakAfter)) {
      response.write(encodeEvent(event));
      if (event.chunk && reply.paceMs) await sleep(reply.paceMs, undefined, { signal });
    }
  } else {
    const body = JSON.stringify(adapter.body(answer));
    response.write(breakAfter === undefined ? body : body.slice(0, body.length / 2));
  }

  if (breakAfter === undefined) return void response.end();
  response.flushHeaders();
  // Unlike destroying the socket, ending it first delivers what was written.
  if (reply.hang === undefined) response.socket?.end();
}

export function sendJson(
  response: ServerResponse,
  body: object,
  status = 200,
  headers?: Record<string, string>,
) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

export function sendError(response: ServerResponse, format: Format, error: ReplyError) {
  const message = error.message ?? STATUS_CODES[error.status] ?? "Scripted error";
  sendJson(response, adapters[format].error({ ...error, message }), error.status, error.headers);
}

/** The events up to the last chunk to be sent. Those that close the stream are never among them. */
function takeChunks(events: StreamEvent[], count: number) {
  const ends = events.flatMap((event, index) => (event.chunk ? [index + 1] : []));
  return events.slice(0, ends.slice(0, count).at(-1) ?? 0);
}

function encodeEvent({ name, data }: StreamEvent) {
  return `${name ? `event: ${name}\n` : ""}data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`;
}
