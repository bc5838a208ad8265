import { StoreError } from "@oz0/job-store";
import { ManifestError, type Problem } from "@oz0/plugin-manifest/light";
import { WorkdirError } from "@oz0/workdir";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { UsageError } from "../usage-error.ts";

export const statuses = {
  Invalid: 400,
  Unauthorized: 401,
  Forbidden: 403,
  NotFound: 404,
  Conflict: 409,
  WorkdirConflict: 409,
  TooLarge: 413,
  TooMany: 429,
  Internal: 500,
} as const;

interface ApiError {
  code: keyof typeof statuses;
  message: string;
  problems?: Problem[];
}

/** Answers every failure as `{error: {code, message}}`. */
export function sendError(cause: Error, request: FastifyRequest, reply: FastifyReply): void {
  const error = describe(cause, request);
  if (error.code === "Internal") request.log.error({ err: cause }, "A request failed");
  if (error.code === "Unauthorized") reply.header("www-authenticate", "Bearer");
  // A client that is cut off while it still sends never reads why.
  if (error.code === "TooLarge" || error.code === "TooMany") reply.removeHeader("connection");
  reply.code(statuses[error.code]).send({ error });
}

function describe(error: Error, request: FastifyRequest): ApiError {
  const { message } = error;
  if (error instanceof UsageError) return { code: error.code, message };
  if (error instanceof ManifestError) return { code: "Invalid", message, problems: error.problems };
  if (error instanceof WorkdirError) return { code: "WorkdirConflict", message };
  if (error instanceof StoreError && error.code === "Elsewhere") return { code: "Conflict", message };
  if (error.name === "SandboxError") return { code: "Invalid", message };

  const { statusCode = 500 } = error as FastifyError;
  if (statusCode === 413) {
    const mebibytes = request.routeOptions.bodyLimit / 2 ** 20;
    return { code: "TooLarge", message: `The request is larger than ${mebibytes} MiB. Send less.` };
  }
  if (statusCode === 415)
    return { code: "Invalid", message: "Send JSON, with the header Content-Type: application/json." };
  if (statusCode < 500) return { code: "Invalid", message };
  // The cause may name another tenant's files.
  return {
    code: "Internal",
    message: `The node failed. Its log has the cause, under the request ${request.id}.`,
  };
}
