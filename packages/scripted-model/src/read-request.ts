import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { CallError } from "./call-error.ts";
import type { Route } from "./find-route.ts";
import { adapters } from "./formats/adapters.ts";
import type { ModelRequest } from "./types.ts";

export async function readBody(incoming: IncomingMessage): Promise<Record<string, unknown>> {
  const body = await json(incoming).catch(() => undefined);
  if (typeof body !== "object" || body === null || Array.isArray(body)) {
    throw new CallError(400, "The request's body is not a JSON object.");
  }
  return body as Record<string, unknown>;
}

export function describeRequest(
  incoming: IncomingMessage,
  route: Route,
  body: Record<string, unknown>,
  index: number,
): ModelRequest {
  const outputLimit = adapters[route.format].readOutputLimit(body);
  return {
    index,
    format: route.format,
    model: route.model ?? (typeof body.model === "string" ? body.model : ""),
    path: incoming.url ?? "",
    headers: incoming.headers,
    body,
    stream: route.stream ?? body.stream === true,
    outputLimit: typeof outputLimit === "number" ? outputLimit : undefined,
    get text() {
      return listStrings(body).join("\n");
    },
    abandoned: false,
  };
}

export function listStrings(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(listStrings) : [];
}
