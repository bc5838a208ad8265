import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Format, type Reply, type ScriptedModel, startScriptedModel } from "../src/index.ts";
import { startModel } from "./start-model.ts";

const paths: Record<Format, string> = {
  "openai-chat": "/chat/completions",
  "openai-responses": "/responses",
  "anthropic-messages": "/v1/messages?beta=true",
  "google-generate": "/v1beta/models/m:streamGenerateContent?alt=sse",
};

function send(model: ScriptedModel, format: Format = "openai-chat", body: object | string = {}) {
  return request(model.baseUrl(format) + paths[format], { method: "POST" })
    .on("error", () => {})
    .end(typeof body === "string" ? body : JSON.stringify({ model: "m", stream: true, ...body }));
}

async function call(...args: Parameters<typeof send>) {
  const [response] = (await once(send(...args), "response")) as [IncomingMessage];
  let text = "";
  await new Promise((resolve) => response.on("data", (bytes) => (text += bytes)).once("close", resolve));
  return { status: response.statusCode, headers: response.headers, complete: response.complete, text };
}

describe.each(Object.keys(paths) as Format[])("%s", (format) => {
  test.each([
    [0, []],
    [2, ["<1>", "<2>"]],
    [9, ["<1>", "<2>", "<3>"]],
  ])("a stream cut after %i chunks holds those and no ending", async (cutAfter, chunks) => {
    const model = await startModel({
      script: [{ text: ["<1>", "<2>", "<3>"], usage: { outputTokens: 777 }, cutAfter }],
    });
    const { status, text, complete } = await call(model, format, { stream_options: { include_usage: true } });
    expect({ status, complete, chunks: text.match(/<\d>/g) ?? [] }).toEqual({
      status: 200,
      complete: false,
      chunks,
    });
    expect(text).not.toMatch(/:777\b/);
  });

  test("a reply can report no usage", async () => {
    const model = await startModel({ script: [{ text: "Hello.", usage: null }] });
    const { text, complete } = await call(model, format, { stream_options: { include_usage: true } });
    expect(text).not.toContain("usage");
    expect([complete, model.usage.inputTokens]).toEqual([true, 0]);
  });
});

test("a chat stream reports usage only when asked to", async () => {
  const model = await startModel({ script: () => "Hello." });
  expect((await call(model)).text).not.toContain("usage");
  expect((await call(model, "openai-chat", { stream_options: { include_usage: true } })).text).toContain(
    "usage",
  );
  expect(model.usage).toMatchObject({ inputTokens: 200, outputTokens: 20 });
});

test("an error carries its headers and code", async () => {
  const error = { status: 429, code: "insufficient_quota", headers: { "retry-after": "7200" } };
  const { status, headers, text } = await call(await startModel({ script: [{ error }] }));
  expect([status, headers["retry-after"], JSON.parse(text).error.code]).toEqual([
    429,
    "7200",
    "insufficient_quota",
  ]);
});

test.each([
  ["openai-chat", "x-api-key"],
  ["anthropic-messages", "x-goog-api-key"],
  ["google-generate", "x-api-key"],
] as const)("%s does not take its key in %s", async (format, header) => {
  const model = await startModel({ script: () => "Hello.", key: "key" });
  const init = { method: "POST", body: "{}", headers: { [header]: "key" } };
  expect((await fetch(model.baseUrl(format) + paths[format], init)).status).toBe(401);
});

test("any reply is either refused with its place, or played to its end", async () => {
  const model = await startModel();
  const names = "text reasoning toolCalls usage model name input id inputTokens cachedTokens constructor";
  const { object } = fc.letrec((tie) => ({
    object: fc.dictionary(fc.constantFrom(...names.split(" ")), tie("value"), { maxKeys: 2 }),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, "a", 5, -1),
      tie("object"),
      fc.array(tie("value")),
    ),
  }));
  const formats = fc.constantFrom(...(Object.keys(paths) as Format[]));
  const property = fc.asyncProperty(object, formats, async (reply, format) => {
    try {
      model.append(reply);
    } catch (error) {
      expect((error as Error).message).toMatch(/^replies\[0\]/);
      return;
    }
    expect(await call(model, format)).toMatchObject({ status: 200, complete: true });
  });
  await fc.assert(property);
});

test("appended replies come before those of a script function", async () => {
  const model = await startModel({ script: async ({ index, model }) => `${model} ${index}` });
  model.append("first");
  expect((await call(model)).text).toContain("first");
  expect((await call(model)).text).toContain("m 1");
});

test.each(["before-headers", "after-headers", 1] as const)(
  "a hang (%s) lasts until the client leaves",
  async (hang) => {
    const model = await startModel({ script: [{ text: ["a", "b"], hang }, "Next."] });
    let status: number | undefined;
    const outgoing = send(model).on("response", (response) => (status = response.resume().statusCode));
    const seen = await model.waitForRequest(0);
    await call(model);
    await expect.poll(() => status, { timeout: 30_000 }).toBe(hang === "before-headers" ? undefined : 200);
    expect([outgoing.closed, seen.abandoned]).toEqual([false, false]);
    outgoing.destroy();
    await expect.poll(() => seen.abandoned, { timeout: 30_000 }).toBe(true);
  },
);

test("a reply takes at least its delay and its pace", async () => {
  const model = await startModel({ script: [{ text: ["a", "b"], delayMs: 40, paceMs: 30 }] });
  const start = performance.now();
  await call(model);
  expect(performance.now() - start).toBeGreaterThan(95);
});

test("closing drops a call in flight", async () => {
  const model = await startModel({ script: [{ delayMs: 600_000 }] });
  const failed = once(send(model), "error");
  await model.waitForRequest(0);
  await model.close();
  expect(await failed).toMatchObject([{ code: "ECONNRESET" }]);
});

test.each<[string, () => Reply, string]>([
  ["{", () => ({}), "not a JSON object"],
  ["{}", () => ({ toolCalls: [{ name: "exec", input: "1" }] }), "which openai-chat does not have"],
  ["{}", () => JSON.parse("oops") as Reply, "The script failed: SyntaxError"],
])("a call that cannot be answered gets a 400 with the cause (%#)", async (body, script, cause) => {
  const { status, text } = await call(await startModel({ script }), "openai-chat", body);
  expect([status, text]).toEqual([400, expect.stringContaining(cause)]);
});

test.each([
  [{ tool_calls: [] }, 'replies[1] has no field "tool_calls"'],
  [{ text: 1 }, "replies[1].text must be a string or a list of strings, not 1"],
  [{ toolCalls: [{}] }, 'replies[1].toolCalls[0] needs "name"'],
  [{ error: { status: 200 } }, "replies[1].error.status must be an HTTP status"],
  [{ usage: { inputTokens: 5, cachedTokens: 6 } }, "inputTokens must include"],
  [null, "replies[1] must be an object"],
])("a script with %j is refused at the start", async (reply, message) => {
  await expect(startScriptedModel({ script: ["Fine.", reply as Reply] })).rejects.toThrow(message);
});
