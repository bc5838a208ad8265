import { join } from "node:path";
import send from "@fastify/send";
import type { FastifyInstance } from "fastify";
import { programFolder } from "../program-folder.ts";

const consoleFolder = join(programFolder, "console");

export const securityHeaders = {
  "content-security-policy": [
    "default-src 'none'",
    ...["script", "style", "connect", "font"].map((kind) => `${kind}-src 'self'`),
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join("; "),
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

/** Serves the console's files, which hold no data and so need no token. */
export function addConsole(server: FastifyInstance): void {
  server.get("/*", async (request, reply) => {
    const path = request.url.split("?", 1)[0]!;
    const file = await send(request.raw, path, { root: consoleFolder, dotfiles: "ignore" });
    if (file.type !== "file") return reply.callNotFound();
    return reply.code(file.statusCode).headers(file.headers).send(file.stream);
  });
}
