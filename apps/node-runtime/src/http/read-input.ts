import type { FastifyRequest } from "fastify";
import type { z } from "zod";
import { UsageError } from "../usage-error.ts";

/** Fields that HTTP clients know as headers. */
export const headerFields = { idempotency_key: "Idempotency-Key", last_event_id: "Last-Event-ID" };

const MAX_NAMED = 10;

/** Gathers an operation's input from a request. An unknown field is refused: a misspelt cap must not be dropped. */
export function readInput(request: FastifyRequest, schema: z.ZodObject): unknown {
  const { body = {}, query, params, headers } = request;
  if (typeof body !== "object" || body === null || Array.isArray(body))
    throw new UsageError("The body must be a JSON object.");
  const given: Record<string, unknown> = { ...(query as object), ...body, ...(params as object) };
  for (const [field, header] of Object.entries(headerFields)) {
    const value = headers[header.toLowerCase()];
    if (value !== undefined && field in schema.shape) given[field] = value;
  }

  const { data, error } = schema.safeParse(given, {
    error: ({ input }) => (input === undefined ? "It is required" : undefined),
  });
  if (error) {
    const faults = error.issues
      .slice(0, MAX_NAMED)
      .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
    throw new UsageError(`${faults.join("; ")}. See /api/v1/openapi.json.`);
  }
  // Neither a path nor PostgreSQL can hold one. A prompt and an event's data are stored as JSON.
  const withNul = Object.keys(data).find(
    (name) => !["prompt", "data"].includes(name) && holdsNul(data[name]),
  );
  if (withNul) throw new UsageError(`${withNul} holds a NUL character. Remove it.`);
  return data;
}

function holdsNul(value: unknown): boolean {
  if (typeof value === "string") return value.includes("\0");
  return typeof value === "object" && value !== null && Object.values(value).some(holdsNul);
}
