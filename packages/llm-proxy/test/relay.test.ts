import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { FORMATS, createMemoryLedger } from "../src/index.ts";
import {
  PROVIDER_KEY,
  SOON,
  answerWith,
  readUntil,
  sse,
  startProxy,
  startRawRig,
  startRig,
} from "./support/rig.ts";

const delta = (content: string) => ({ choices: [{ delta: { content } }] });
const startStream = (response: ServerResponse) =>
  response.writeHead(200, { "content-type": "text/event-stream" });

describe.each(FORMATS)("%s", (format) => {
  test.each([false, true])(
    "the charge is delivered before the agent sees the end (streamed: %s)",
    async (stream) => {
      let delivered = false;
      const rig = await startRig(format, undefined, {
        onEvent: () => sleep(30).then(() => (delivered = true)),
      });
      const response = await rig.ask({ stream });
      const lastEvent = ["[DONE]", "response.completed", "message_stop"][FORMATS.indexOf(format)];
      await (stream && lastEvent ? readUntil(response, lastEvent) : response.text());
      expect(delivered).toBe(true);
    },
  );

  test("the provider's 429 passes unchanged, and is reported with its time", async () => {
    const error = { status: 429, message: "Out of quota", headers: { "retry-after": "7200" } };
    const rig = await startRig(format, [{ error }]);
    const before = Date.now();
    const response = await rig.ask({ stream: true });
    expect([response.status, response.headers.get("retry-after")]).toEqual([429, "7200"]);
    expect(response.headers.has("x-should-retry")).toBe(false);
    expect(rig.session.takeLastFailure()).toEqual({
      type: "failure",
      cause: "rate-limit",
      status: 429,
      message: "Provider acme answered 429: Out of quota",
      retryAt: expect.toSatisfy((at: number) => at >= before + 7_200_000 && at <= Date.now() + 7_200_000),
    });
    expect(rig.session.takeLastFailure()).toBeUndefined();
  });
});

test.each([
  [{ "retry-after": "Tue, 01 Jan 2030 00:00:00 GMT" }, {}, () => Date.UTC(2030, 0, 1)],
  [{ "retry-after-ms": "9000000" }, {}, () => Date.now() + 9e6],
  [{}, [{ error: { details: [{}, { retryDelay: "9000s" }] } }], () => Date.now() + 9e6],
])("a retry time is read from %j %j", async (headers, body, expected) => {
  const rig = await startRawRig("google-generate", (response) =>
    response.writeHead(429, headers).end(JSON.stringify(body)),
  );
  await rig.ask();
  expect(rig.events).toMatchObject([{ retryAt: expect.closeTo(expected(), -6) }]);
});

test.each([
  ["openai-chat", { error: { message: "Überlastet" } }],
  ["openai-responses", { type: "error", message: "Überlastet" }],
  ["openai-responses", { type: "response.failed", response: { error: { message: "Überlastet" } } }],
  ["anthropic-messages", { type: "error", error: { message: "Überlastet" } }],
  ["google-generate", { error: { code: 503, message: "Überlastet" } }],
] as const)("on %s an error inside a stream is a failure, reported first: %j", async (format, event) => {
  const rig = await startRawRig(format, (response) => startStream(response).write(sse(event)));
  await readUntil(await rig.ask({ stream: true }), sse(event));
  expect(rig.events).toMatchObject([
    { type: "charge", estimated: true },
    { type: "failure", cause: "answer", message: expect.stringContaining("Überlastet") },
  ]);
});

test("the bare JSON with which Google ends a failed stream is quoted", async () => {
  const error = JSON.stringify({ error: { code: 503, message: "Überlastet" } }, null, 2);
  const rig = await startRawRig("google-generate", answerWith(sse({ candidates: [] }) + error));
  await (await rig.ask({ stream: true })).text();
  expect(rig.session.takeLastFailure()?.message).toContain("Überlastet");
});

test.each([
  ["ends early", sse(delta("a")), true],
  ["is empty", "", true],
  ["has no [DONE]", sse({ choices: [{ finish_reason: "stop" }] }), false],
  ["has no last blank line", "data: [DONE]", false],
])("a stream that %s passes as it is, and is a failure only if unfinished", async (_, stream, failed) => {
  const rig = await startRawRig("openai-chat", answerWith(stream));
  expect(await (await rig.ask({ stream: true })).text()).toBe(stream);
  expect(rig.session.takeLastFailure() !== undefined).toBe(failed);
});

test("a web page in place of an answer is a failure", async () => {
  const rig = await startRawRig("openai-chat", (response) =>
    response.setHeader("content-type", "text/html").end("<h1>Log in"),
  );
  await rig.ask({ stream: true });
  expect(rig.session.takeLastFailure()?.message).toContain("not JSON: <h1>Log in");
});

test("headers and each chunk pass as they arrive", async () => {
  let upstream!: ServerResponse;
  const rig = await startRawRig("openai-chat", (response) =>
    (upstream = startStream(response)).flushHeaders(),
  );
  const response = await rig.ask({ stream: true });
  upstream.write("data: half an ev");
  await readUntil(response, "half an ev");
  expect(rig.session.callsInFlight).toBe(1);
});

test("an agent that does not read slows the provider down, and loses nothing", async () => {
  const [event, count] = [sse(delta("x".repeat(100_000))), 600];
  let written = 0;
  const rig = await startRawRig("openai-chat", async (response) => {
    startStream(response.setHeader("connection", "close"));
    for (; written < count; written++) if (!response.write(event)) await once(response, "drain");
    response.end(sse("[DONE]"));
  });
  const response = await rig.ask({ stream: true });
  for (let before = -1; before !== written; await sleep(100)) before = written;
  expect(written).toBeLessThan(count);
  expect((await response.arrayBuffer()).byteLength).toBe(event.length * count + sse("[DONE]").length);
});

test("a large request reaches the provider whole, with its length", async () => {
  let length: string | undefined;
  const rig = await startRawRig("openai-chat", (response, request) => {
    length = request.headers["content-length"];
    response.end();
  });
  const head = `{"model":"gpt-5","stream":true,"x":"${"日本語".repeat(200_000)}"`;
  await rig.send("/v1/chat/completions", { body: `${head}}` });
  const expected = `${head},"stream_options":{"include_usage":true}}`;
  expect([rig.bodies[0] === expected, length]).toEqual([true, String(Buffer.byteLength(expected))]);
});

test("a provider that cannot be reached costs nothing", async () => {
  const rig = await startRig("openai-chat");
  await rig.model.close();
  expect((await rig.ask()).status).toBe(502);
  expect(rig.events).toMatchObject([
    { cause: "unreachable", message: expect.stringContaining("ECONNREFUSED") },
  ]);
});

test("a call that succeeds clears the failure before it", async () => {
  const rig = await startRig("openai-chat", [{ error: { status: 500 } }, "Hello."]);
  await rig.ask();
  await rig.ask();
  expect(rig.session.takeLastFailure()).toBeUndefined();
});

test("calls can be aborted before the provider's headers, and the session lives on", async () => {
  const rig = await startRig("openai-chat", [{ hang: "before-headers" }, "Hello."]);
  const hanging = rig.ask({ stream: true });
  await rig.model.waitForRequest(0);
  await rig.session.abortCalls();
  expect(rig.events).toMatchObject([{ type: "charge", estimated: true }]);
  expect(rig.session.callsInFlight).toBe(0);
  expect((await hanging).status).toBe(403);
  await expect.poll(() => rig.model.requests[0]!.abandoned, SOON).toBe(true);
  expect((await rig.ask()).status).toBe(200);
});

test("closing a session ends a request that is still being sent", async () => {
  const rig = await startRig("openai-chat");
  const body = new ReadableStream({ start: (controller) => controller.enqueue(Buffer.from("{")) });
  const response = rig.send("/v1/chat/completions", { body, duplex: "half" });
  await expect.poll(() => rig.session.callsInFlight, SOON).toBe(1);
  await rig.session.close();
  expect((await response).status).toBe(403);
  expect(rig.events).toEqual([]);
});

test.each(["reserve", "settle"])("when the ledger fails to %s, the agent gets no answer", async (step) => {
  const ledger = { ...createMemoryLedger(), [step]: () => Promise.reject(new Error("disk full")) };
  const rig = await startRig("openai-chat", undefined, { ledger });
  const response = await rig.ask();
  expect(response.status).toBe(500);
  expect(await response.text()).not.toContain("disk full");
  expect(rig.events).toMatchObject([{ cause: "internal", message: expect.stringContaining("disk full") }]);
});

describe("the provider's key", () => {
  const stars = "*".repeat(PROVIDER_KEY.length);

  test("is masked in an error's body and headers, and in the report of it", async () => {
    const rig = await startRawRig("openai-chat", (response) => {
      const message = `Bad key ${PROVIDER_KEY} ${PROVIDER_KEY.replace("/", "\\/")} ${encodeURIComponent(PROVIDER_KEY)}`;
      response
        .writeHead(401, { "x-echo": `Bearer ${PROVIDER_KEY}` })
        .end(`{"error":{"message":"${message}"}}`);
    });
    for (const response of [await rig.ask(), await rig.send("/v1/models")]) {
      expect(response.headers.get("x-echo")).toBe(`Bearer ${stars}`);
      expect(await response.json()).toEqual({ error: { message: `Bad key ${stars} ${stars}* ${stars}**` } });
    }
    expect(JSON.stringify(rig.events)).not.toContain("0123456789");
  });

  test("is masked in a stream that splits it", async () => {
    let upstream!: ServerResponse;
    const rig = await startRawRig("openai-chat", (response) =>
      (upstream = startStream(response)).write(`data: key ${PROVIDER_KEY.slice(0, 9)}`),
    );
    const reader = await readUntil(await rig.ask({ stream: true }), "key ");
    upstream.end(`${PROVIDER_KEY.slice(9)}\n\n`);
    expect((await reader.read()).value).toBe(`${stars}\n\n`);
  });

  test("cannot hide in a compressed answer", async () => {
    const rig = await startRawRig("openai-chat", (response) =>
      response.writeHead(401, { "content-encoding": "gzip" }).end(gzipSync(PROVIDER_KEY)),
    );
    expect((await rig.ask()).status).toBe(502);
    expect(rig.session.takeLastFailure()?.message).toContain("compressed");
  });

  test("does not follow a redirect, nor does the agent", async () => {
    const rig = await startRawRig("openai-chat", (response) =>
      response.writeHead(307, { location: "/v1/files" }).end(),
    );
    expect((await rig.ask()).status).toBe(307);
    expect(rig.bodies).toHaveLength(1);
  });

  test("is checked when the session opens, without being shown", async () => {
    const opening = startProxy("openai-chat", "http://127.0.0.1:1", { provider: { key: "sk-one\ntwo" } });
    await expect(opening).rejects.toThrow(/^The key of provider acme has a line break(?!.*sk-one)/);
  });
});
