import { Transform } from "node:stream";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { UsageError } from "../usage-error.ts";

const MAX_HELD_BYTES = 128 << 20;
// A body this small costs less than its connection, and a kill switch must get through.
const SMALL_BYTES = 4 << 10;

/** Bounds the bodies of a tenant's unanswered requests together, since the limit on each would multiply. */
export function limitHeldBodies(
  server: FastifyInstance,
  tenantOf: (request: FastifyRequest) => string | undefined,
): void {
  const held = new Map<string, number>();
  server.addHook("preParsing", async (request, reply, body) => {
    const tenant = tenantOf(request);
    if (tenant === undefined || request.method === "GET" || reply.raw.destroyed) return body;
    let size = 0;
    const hold = (bytes: number) => {
      size += bytes;
      return held.set(tenant, (held.get(tenant) ?? 0) + bytes).get(tenant)!;
    };
    const counted = new Transform({
      transform: (chunk: Buffer, _, done) =>
        done(hold(chunk.length) > MAX_HELD_BYTES && size > SMALL_BYTES ? tooMany() : null, chunk),
    });
    reply.raw.once("close", () => {
      // The rest is read and dropped, or a client that is still sending would never see the answer.
      body.unpipe(counted.destroy()).resume();
      hold(-size);
    });
    return body.pipe(counted.on("error", () => {}));
  });
}

function tooMany(): UsageError {
  const message = `Over ${MAX_HELD_BYTES >> 20} MiB of the tenant's requests are unanswered. Send large ones in turn.`;
  return new UsageError(message, { code: "TooMany" });
}
