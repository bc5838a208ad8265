import { formatCost } from "@oz0/printable";
import fc from "fast-check";
import Fastify from "fastify";
import { expect, onTestFinished, test } from "vitest";
import { llmProxyPlugin } from "../src/fastify.ts";
import { createSessionKey, pickFormat, toNanoUsd, toUsd } from "../src/index.ts";
import { patchJson, pickJson } from "../src/json/edit.ts";
import { parseRequest } from "../src/json/parse-request.ts";
import { formatUsd } from "../src/money.ts";
import { Redactor } from "../src/upstream/redactor.ts";
import { describeCall, startRig } from "./support/rig.ts";

const often = { numRuns: 300 };

test("the harness's order picks the format, and a mismatch names both lists", () => {
  expect(pickFormat(["openai-chat", "openai-responses"], ["openai-responses", "openai-chat"])).toBe(
    "openai-chat",
  );
  expect(() => pickFormat(["google-generate"], ["openai-chat", "openai-responses"])).toThrow(
    /google-generate.*openai-chat, openai-responses/,
  );
});

test("a refusal shows an amount as the rest of the product does", () => {
  const amounts = fc.tuple(fc.nat(20_000), fc.nat(9)).map(([digits, zeros]) => digits * 10 ** zeros);
  const property = fc.property(amounts, (nanoUsd) => {
    expect(formatUsd(nanoUsd)).toBe(formatCost(toUsd(nanoUsd)));
  });
  fc.assert(property, { ...often, examples: [[0], [99_999], [100_000], [9_999_999_999], [10e9]] });
});

test("a cost in floating point becomes the exact cost, rounded up to a nanodollar", () => {
  const part = fc.tuple(fc.nat(1_000_000), fc.nat(50_000_000));
  const property = fc.property(fc.array(part, { maxLength: 4 }), (parts) => {
    const usd = parts.reduce((sum, [tokens, picoUsd]) => sum + (tokens * (picoUsd / 1e6)) / 1e6, 0);
    const exact = parts.reduce((sum, [tokens, picoUsd]) => sum + BigInt(tokens) * BigInt(picoUsd), 0n);
    expect(toNanoUsd(usd)).toBe(Number((exact + 999n) / 1000n));
  });
  fc.assert(property, often);
});

test("any JSON object is accepted, and a patch changes only what it names", () => {
  const text = fc.string({ unit: fc.constantFrom(...'"\\{}[],:é日 a'.split("")) });
  const value = fc.jsonValue({ maxDepth: 3, stringUnit: fc.constantFrom(...'"\\{}[],:é日'.split("")) });
  const names = fc.oneof(text, fc.constantFrom("limit", "options"));
  const property = fc.property(fc.dictionary(names, value), fc.constantFrom(0, 2), (object, indent) => {
    const source = JSON.stringify(object, null, indent);
    const body = parseRequest(Buffer.from(source));
    const patched = patchJson(body, { limit: 7, options: { on: true } });
    const plain = JSON.parse(source) as { options?: unknown };
    const options = typeof plain.options === "object" && !Array.isArray(plain.options) ? plain.options : {};
    expect(JSON.parse(Buffer.concat(patched).toString())).toEqual({
      ...plain,
      limit: 7,
      options: { ...options, on: true },
    });
  });
  fc.assert(property, often);
});

test("damaged JSON is refused with a reason, or read as JSON.parse reads it", () => {
  const damage = fc.tuple(fc.nat(200), fc.nat(2), fc.constantFrom("", ...'"\\{}[],:é'.split(""), '"a":1,'));
  const object = fc.dictionary(fc.constantFrom("a", "b", "c"), fc.jsonValue({ maxDepth: 2 }));
  const property = fc.property(object, fc.array(damage, { maxLength: 2 }), (value, edits) => {
    let text = JSON.stringify(value);
    for (const [place, length, added] of edits) {
      const at = place % text.length;
      text = text.slice(0, at) + added + text.slice(at + length) || " ";
    }
    let body;
    try {
      body = parseRequest(Buffer.from(text));
    } catch (error) {
      expect(error).toMatchObject({ kind: "malformed" });
      if (text === JSON.stringify(value)) throw error;
      return;
    }
    const { a } = JSON.parse(text) as { a?: unknown };
    expect(JSON.parse(Buffer.concat(pickJson(body, ["a"])).toString())).toEqual({ a });
  });
  fc.assert(property, often);
});

test("a secret is masked, and nothing else changes, however a stream is split", () => {
  const secret = "sk-sk-abc";
  const piece = fc.constantFrom(secret, "sk-", "sk-sk-ab", "s", "\n", "c");
  const property = fc.property(fc.array(piece), fc.integer({ min: 1, max: 12 }), (pieces, size) => {
    const text = pieces.join("");
    const redactor = new Redactor([Buffer.from(secret)]);
    let output = "";
    for (let at = 0; at < text.length; at += size) {
      output += redactor.push([Buffer.from(text.slice(at, at + size))], false).toString();
    }
    expect(output + redactor.push([], true).toString()).toBe(text.replaceAll(secret, "*********"));
  });
  fc.assert(property, often);
});

test("a session takes a key made beforehand, but not one in use, nor settings that cannot work", async () => {
  const key = createSessionKey();
  const { proxy, session, sessionOptions } = await startRig("openai-chat", [], { key });
  const open = (provider: object) => () =>
    proxy.openSession({
      ...sessionOptions,
      key: undefined,
      provider: { ...sessionOptions.provider, ...provider },
    });
  expect(session.key).toBe(key);
  expect(() => proxy.openSession(sessionOptions)).toThrow("a key of its own");
  expect(open({ formats: ["google-generate"] })).toThrow("speaks google-generate, not openai-chat");
  expect(open({ baseUrl: "localhost:8080" })).toThrow("starts with http://");
  expect(open({ prices: { x: { input: -1, output: 1 } } })).toThrow("The price of x");
});

test("the Fastify plugin serves under a prefix, past Fastify's body limit, beside other routes", async () => {
  const rig = await startRig("openai-chat");
  const app = Fastify({ forceCloseConnections: true });
  onTestFinished(() => app.close());
  app.post("/echo", (request) => request.body);
  await app.register(llmProxyPlugin, { proxy: rig.proxy, prefix: "/llm" });
  const origin = await app.listen({ host: "127.0.0.1", port: 0 });
  const headers = { authorization: `Bearer ${rig.session.key}`, "content-type": "application/json" };
  const post = (path: string, body: object) =>
    fetch(origin + path, { method: "POST", headers, body: JSON.stringify(body) });

  const { path, body } = describeCall("openai-chat", { stream: true, text: "x".repeat(2_000_000) });
  expect(await (await post(`/llm${path}`, body)).text()).toContain("Hello.");
  expect(rig.charges()).toHaveLength(1);
  expect(await (await post("/echo", { a: 1 })).json()).toEqual({ a: 1 });
});
