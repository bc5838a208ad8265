import { PassThrough } from "node:stream";
import fastify from "fastify";
import { expect, onTestFinished, test } from "vitest";
import { sendError } from "../src/http/errors.ts";
import { limitHeldBodies } from "../src/http/held-bodies.ts";
import { eventually } from "./support/world.ts";

test("uploads that fill a tenant's room do not keep out a small request, such as a kill switch", async () => {
  const server = fastify().setErrorHandler(sendError);
  onTestFinished(() => server.close());
  limitHeldBodies(server, () => "acme");
  let received = 0;
  server.addContentTypeParser("application/octet-stream", (_, body, done) => {
    body.on("data", (chunk: Buffer) => (received += chunk.length)).on("end", done);
  });
  server.put("/", async () => "done");
  const put = (payload: object) => server.inject({ method: "PUT", url: "/", payload });

  const upload = new PassThrough();
  const mebibyte = Buffer.alloc(1 << 20);
  for (let count = 0; count < 128; count++) upload.write(mebibyte);
  const headers = { "content-type": "application/octet-stream" };
  const uploaded = Promise.resolve(server.inject({ method: "PUT", url: "/", headers, payload: upload }));
  await eventually(() => expect(received).toBe(128 << 20));

  expect((await put({ prompt: "x".repeat(100_000) })).statusCode).toBe(429);
  expect((await put({ on: true })).statusCode).toBe(200);
  upload.end();
  expect((await uploaded).statusCode).toBe(200);
});
