import { calcPrice, extractUsage, findProvider } from "@pydantic/genai-prices";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Answer } from "../src/formats/format.ts";
import { formats } from "../src/formats/formats.ts";
import { FORMATS, PRESETS, isPriced, toNanoUsd } from "../src/index.ts";
import { Meter } from "../src/metering/meter.ts";
import { findTariff } from "../src/metering/prices.ts";
import { MODELS, SOON, answerWith, readUntil, sse, startRawRig, startRig } from "./support/rig.ts";

describe.each(FORMATS)("%s", (format) => {
  test("a stream that the agent drops is charged once, as an estimate", async () => {
    const text = ["a".repeat(400), "b".repeat(400), `${"c".repeat(396)}last`, "never"];
    const rig = await startRig(format, [{ text, usage: null, hang: 3 }]);
    const response = await rig.ask({ stream: true, text: "word ".repeat(800) });
    await (await readUntil(response, "last")).cancel();
    await expect.poll(() => rig.model.requests[0]!.abandoned, SOON).toBe(true);
    await rig.session.close();
    expect(rig.events).toMatchObject([{ type: "charge", outputTokens: 300, estimated: true }]);
    expect(rig.charges()[0]!.inputTokens / 1000).toBeCloseTo(1, 1);
    expect(rig.session.takeLastFailure()).toBeUndefined();
  });

  test.each([false, true])(
    "an answer with no usage is an estimate, never zero (streamed: %s)",
    async (stream) => {
      const rig = await startRig(format, [{ text: "Hello there.", usage: null }]);
      expect(await (await rig.ask({ stream })).text()).toContain("Hello there.");
      expect(rig.events).toMatchObject([{ type: "charge", estimated: true }]);
      for (const field of ["inputTokens", "outputTokens", "nanoUsd"] as const) {
        expect(rig.charges()[0]![field]).toBeGreaterThan(0);
      }
    },
  );

  test("the bill is the same however the stream is split", async () => {
    const scripted = await startRig(format, [
      { text: ["é", '"usage":{"x":1} [DONE]'], usage: { cachedTokens: 7 } },
    ]);
    const stream = await (await scripted.ask({ stream: true })).text();
    const cuts = fc.array(fc.nat(stream.length * 2), { maxLength: 12 });
    const property = fc.property(cuts, fc.constantFrom("\n", "\r\n"), (points, newline) => {
      const bytes = Buffer.from(stream.replaceAll(/\r?\n/g, newline));
      const meter = new Meter(formats[format]);
      const edges = [0, ...points.toSorted((a, b) => a - b), Infinity];
      for (let at = 1; at < edges.length; at++) meter.feed(bytes.subarray(edges[at - 1], edges[at]));
      meter.endStream();
      expect(meter.answer).toMatchObject({
        finished: true,
        usage: { input_tokens: 107, cache_read_tokens: 7, output_tokens: 10 },
      });
    });
    fc.assert(property, { numRuns: 60 });
  });
});

test("a chat stream is made to report its usage, and no other byte changes", async () => {
  const rig = await startRawRig("openai-chat", answerWith(sse("[DONE]")));
  const head = '{ "model":"gpt-5", "seed":9223372036854775807,"2":"é\\u65e5", "stream":true';
  await rig.send("/v1/chat/completions", { body: `${head} }\n` });
  await rig.send("/v1/chat/completions", { body: `${head},"stream_options":{"x":1,"include_usage":false}}` });
  expect(rig.bodies).toEqual([
    `${head} ,"stream_options":{"include_usage":true}}\n`,
    `${head},"stream_options":{"x":1,"include_usage":true}}`,
  ]);
});

test("running totals are not added up", async () => {
  const stream = sse(
    { type: "message_start", message: { usage: { input_tokens: 100, output_tokens: 1 } } },
    { type: "message_delta", delta: {}, usage: { input_tokens: 100, output_tokens: 20 } },
    {
      type: "message_delta",
      delta: { stop_reason: "end_turn" },
      usage: { input_tokens: null, output_tokens: 40 },
    },
    { type: "message_stop" },
  );
  const rig = await startRawRig("anthropic-messages", answerWith(stream));
  expect(await (await rig.ask({ stream: true })).text()).toBe(stream);
  expect(rig.events).toMatchObject([{ inputTokens: 100, outputTokens: 40, estimated: false }]);
});

const chat = (usage: object, more = {}) => ({
  usage: { prompt_tokens: 1000, completion_tokens: 100, ...usage },
  ...more,
});
const claude = (usage: object) => ({ usage: { input_tokens: 1000, output_tokens: 1000, ...usage } });
const refusal = (category: string, output_tokens: number) => ({
  ...claude({ output_tokens }),
  stop_reason: "refusal",
  stop_details: { category },
});
const grounded = (modelVersion: string) => ({
  modelVersion,
  usageMetadata: { promptTokenCount: 1000 },
  candidates: [{ groundingMetadata: { webSearchQueries: ["a", "b", "a", ""] } }],
});

test.each([
  ["the priority tier", "openai-chat", chat({}, { service_tier: "priority" }), 4_500_000],
  ["the flex tier", "openai-chat", chat({}, { service_tier: "flex" }), 1_125_000],
  ["the model that answered", "openai-chat", chat({}, { model: "gpt-5-mini" }), 450_000],
  ["the request's model, if the answer's is unknown", "openai-chat", chat({}, { model: "x" }), 2_250_000],
  ["reasoning that only the total shows", "openai-chat", chat({ total_tokens: 1200 }), 3_250_000],
  ["a long context", "google-generate", { usageMetadata: { promptTokenCount: 200_001 } }, 500_002_500],
  [
    "cache writes and searches",
    "anthropic-messages",
    claude({
      cache_read_input_tokens: 8000,
      cache_creation_input_tokens: 1000,
      server_tool_use: { web_search_requests: 2 },
    }),
    44_150_000,
  ],
  [
    "cache writes for an hour",
    "anthropic-messages",
    claude({ cache_creation_input_tokens: 1000, cache_creation: { ephemeral_1h_input_tokens: 600 } }),
    18_000_000 + 400 * 3750 + 600 * 6000,
  ],
  [
    "searches that only the output shows",
    "openai-responses",
    { usage: { input_tokens: 1000, output_tokens: 100 }, output: [{ type: "web_search_call" }] },
    12_250_000,
  ],
  [
    "searches of files, and not pages that were only opened",
    "openai-responses",
    {
      usage: { input_tokens: 1000, output_tokens: 100 },
      output: [{ type: "file_search_call" }, { type: "web_search_call", action: { type: "open_page" } }],
    },
    4_750_000,
  ],
  [
    "inference in the US, which leaves the fee for a search as it is",
    "anthropic-messages",
    claude({ inference_geo: "us", service_tier: "standard", server_tool_use: { web_search_requests: 1 } }),
    19_800_000 + 10_000_000,
  ],
  ["a refusal that is free", "anthropic-messages", refusal("cyber", 0), 0],
  ["a refusal that is billed", "anthropic-messages", refusal("bio", 0), 3_000_000],
  ["a refusal after some output", "anthropic-messages", refusal("cyber", 10), 3_150_000],
  ["one grounded prompt on Gemini 2.5", "google-generate", grounded("gemini-2.5-pro"), 1_250_000 + 35e6],
  ["each distinct query on Gemini 3", "google-generate", grounded("gemini-3.5-flash"), 1_500_000 + 2 * 14e6],
] as const)("the price follows %s", async (_, format, body, nanoUsd) => {
  const rig = await startRawRig(format, answerWith(body));
  await rig.ask();
  expect(rig.events).toMatchObject([{ nanoUsd, estimated: false }]);
});

test.each([
  ["more cached tokens than input", chat({ prompt_tokens_details: { cached_tokens: 5000 } })],
  ["a tier with no listed price", chat({}, { service_tier: "scale" })],
])("%s is billed at the plain price, as an estimate", async (_, body) => {
  const rig = await startRawRig("openai-chat", answerWith(body));
  await rig.ask();
  expect(rig.events).toMatchObject([{ nanoUsd: 2_250_000, estimated: true }]);
});

test.each([0, -5, "many", 1e300])("usage of %j tokens is not believed", async (count) => {
  const rig = await startRawRig(
    "openai-chat",
    answerWith(chat({ prompt_tokens: count, completion_tokens: count })),
  );
  await rig.ask();
  expect(rig.events).toMatchObject([{ estimated: true }]);
  expect(rig.ledger.spent("job").nanoUsd).toSatisfy((spent: number) => spent > 0 && spent < 1e6);
});

test("compaction and an advisor are charged besides the answer, each at its own model's price", async () => {
  const iterations = [
    { type: "compaction", input_tokens: 2000, output_tokens: 100 },
    { type: "advisor_message", model: "claude-opus-4-6", input_tokens: 100, output_tokens: 10 },
    { type: "message", input_tokens: 1000, output_tokens: 1000 },
  ];
  const rig = await startRawRig("anthropic-messages", answerWith(claude({ iterations })));
  await rig.ask();
  expect(rig.events).toMatchObject([
    { model: "claude-sonnet-4-5", nanoUsd: 18_000_000 },
    { model: "claude-sonnet-4-5", nanoUsd: 7_500_000 },
    { model: "claude-opus-4-6", nanoUsd: 750_000 },
  ]);
});

test("a model's name in a charge is short enough for a ledger's key", async () => {
  const iterations = [{ type: "advisor_message", model: "m".repeat(9000), input_tokens: 1 }];
  const rig = await startRawRig("anthropic-messages", answerWith(claude({ iterations })));
  await rig.ask();
  expect(rig.charges()[1]!.model).toHaveLength(256);
});

test("a line that belongs to no event does not hide the last usage", async () => {
  const stream = sse(
    { candidates: [{ finishReason: "STOP" }], usageMetadata: { promptTokenCount: 100 } },
    { usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 5000 } },
  );
  const rig = await startRawRig("google-generate", answerWith(`keep-alive\n\n${stream}`));
  await (await rig.ask({ stream: true })).text();
  expect(rig.events).toMatchObject([{ outputTokens: 5000, estimated: false }]);
});

test("a call that only compacts is charged for that, and for no estimate besides", async () => {
  const iterations = [{ type: "compaction", input_tokens: 2000, output_tokens: 100 }];
  const body = claude({ input_tokens: 0, output_tokens: 0, iterations });
  const rig = await startRawRig("anthropic-messages", answerWith(body));
  await rig.ask();
  expect(rig.events).toMatchObject([{ nanoUsd: 7_500_000, estimated: false }]);
});

test.each([50, 0])("a model that declined after %i tokens is charged beside its fallback", async (tokens) => {
  const [model, usage] = ["claude-sonnet-4-5", { input_tokens: 100, output_tokens: 10 }];
  const iterations = [
    { type: "message", model, input_tokens: 200, output_tokens: tokens },
    { type: "fallback_message", model: "claude-opus-4-6", ...usage },
  ];
  const stream = sse(
    { type: "message_start", message: { model, usage: { input_tokens: 200 } } },
    { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { ...usage, iterations } },
    { type: "message_stop" },
  );
  const rig = await startRawRig("anthropic-messages", answerWith(stream), { providerTools: ["fallbacks"] });
  await (await rig.ask({ stream: true, with: { fallbacks: "default" } })).text();
  expect(rig.events).toMatchObject([
    { model: "claude-opus-4-6", nanoUsd: 750_000, estimated: false },
    { model, nanoUsd: 600_000 + tokens * 15_000, estimated: tokens === 0 },
  ]);
});

test.each([
  ["openrouter", { cost: 0.5, cost_details: { upstream_inference_cost: 0.4 } }, 500_000_000],
  ["openrouter", { cost: 0.02, is_byok: true, cost_details: { upstream_inference_cost: 0.4 } }, 420_000_000],
  ["openrouter", { cost: -1 }, 2_250_000],
  [undefined, { cost: 0.5 }, 2_250_000],
])("the cost that %s states in %j gives a bill of %i", async (priceSource, usage, nanoUsd) => {
  const options = { model: priceSource ? "openai/gpt-5" : "gpt-5", provider: { priceSource } };
  const rig = await startRawRig("openai-chat", answerWith(chat(usage)), options);
  await rig.ask();
  expect(rig.events).toMatchObject([{ nanoUsd, estimated: false }]);
});

test("an estimate counts reasoning that follows an empty content", async () => {
  const stream = sse({ choices: [{ delta: { content: "", reasoning: "a".repeat(400) } }] });
  const rig = await startRawRig("openai-chat", answerWith(stream));
  await (await rig.ask({ stream: true })).text();
  expect(rig.charges()).toMatchObject([{ outputTokens: 100, estimated: true }]);
});

test("Responses compaction is priced by the request's model", async () => {
  const body = { object: "response.compaction", usage: { input_tokens: 1000, output_tokens: 100 } };
  const rig = await startRawRig("openai-responses", answerWith(body), { budgetUsd: 5 });
  await rig.send("/v1/responses/compact", { body: '{"model":"gpt-5","input":[]}' });
  expect(rig.bodies).toEqual(['{"model":"gpt-5","input":[]}']);
  expect(rig.events).toMatchObject([{ model: "gpt-5", nanoUsd: 2_250_000, estimated: false }]);
});

test("Google's stream is metered when it comes as a JSON list", async () => {
  const chunks = [10, 30].map((count) => ({
    usageMetadata: { promptTokenCount: 5, candidatesTokenCount: count },
  }));
  const rig = await startRawRig("google-generate", answerWith(chunks));
  await rig.send("/v1/models/gemini-2.5-pro:streamGenerateContent", { body: "{}" });
  expect(rig.events).toMatchObject([{ inputTokens: 5, outputTokens: 30, estimated: false }]);
});

test("a user's price wins over the list's, and adds up without drift", async () => {
  const provider = { prices: { "gpt-5": { input: 0.075, output: 0.3 } } };
  const rig = await startRig("openai-chat", () => ({ model: "gpt-5-2025-08-07", text: "Hi" }), { provider });
  await Promise.all(Array.from({ length: 30 }, () => rig.ask()));
  expect(rig.ledger.spent("job").nanoUsd).toBe(30 * (100 * 75 + 10 * 300));
});

test("a model with no known price costs null, and is refused under a cap in money", async () => {
  const rig = await startRig("openai-chat", undefined, { model: "homemade" });
  await rig.ask();
  rig.ledger.setBudget("job", { nanoUsd: 1e9 });
  expect((await rig.ask()).status).toBe(402);
  expect(rig.events).toMatchObject([
    { type: "charge", nanoUsd: null, inputTokens: 100 },
    { refusal: { refused: "unpriced" }, message: expect.stringContaining("Set a price") },
  ]);
  expect(rig.ledger.spent("job").nanoUsd).toBeNull();
});

test("a price of zero is a price", async () => {
  const provider = { prices: { homemade: { input: 0, output: 0 } } };
  const rig = await startRig("openai-chat", undefined, { model: "homemade", provider, budgetUsd: 0 });
  await rig.ask();
  expect(rig.events).toMatchObject([{ type: "charge", nanoUsd: 0 }]);
  expect(rig.model.requests[0]!.outputLimit).toBeUndefined();
});

test.each([
  ["anthropic-messages", { speed: "fast" }],
  ["anthropic-messages", { inference_geo: "elsewhere" }],
  ["openai-responses", { service_tier: "ultrafast" }],
  ["openai-responses", { prompt_cache_options: { ttl: "12h" } }],
  ["openai-chat", { messages: [{ content: [{ prompt_cache_breakpoint: { ttl: "12h" } }] }] }],
  ["google-generate", { serviceTier: "priority" }],
] as const)("on %s, %j has no listed price, and is not billed as standard", async (format, fields) => {
  const rig = await startRig(format, undefined, { budgetUsd: 10 });
  await rig.ask({ with: fields });
  expect(rig.events).toMatchObject([{ refusal: { refused: "unpriced" } }]);
});

test.each([
  [PRESETS.openai, "gpt-5", true],
  [PRESETS.openai, "claude-sonnet-4-5", false],
  [PRESETS.openai, "constructor", false],
  [PRESETS.openrouter, "anthropic/claude-sonnet-4.5", true],
  [PRESETS.ollama, "gpt-5", false],
  [{ baseUrl: "https://api.deepseek.com/v1" }, "deepseek-chat", true],
  [{ baseUrl: "http://127.0.0.1:1", prices: {} }, "claude-sonnet-4-5", true],
])("isPriced(%j, %s) is %s", async (provider, model, priced) => {
  expect(await isPriced(provider, model)).toBe(priced);
});

test("any usage costs what genai-prices makes of the same body", async () => {
  const count = fc.integer({ min: 1, max: 300_000 });
  const property = fc.asyncProperty(
    count,
    count,
    count,
    count,
    count,
    async (fresh, cached, other, text, thought) => {
      const openai = (input: string, output: string) => ({
        [input]: fresh + cached + other,
        [`${input}_details`]: { cached_tokens: cached, cache_write_tokens: other },
        [output]: text + thought,
        [`${output}_details`]: { reasoning_tokens: thought },
      });
      const anthropic = {
        input_tokens: fresh,
        cache_read_input_tokens: cached,
        cache_creation_input_tokens: other,
      };
      const google = {
        promptTokenCount: fresh + cached,
        cachedContentTokenCount: cached,
        toolUsePromptTokenCount: other,
      };
      const cases = [
        ["openai-chat", "openai", "chat", { usage: openai("prompt_tokens", "completion_tokens") }],
        ["openai-responses", "openai", "responses", { usage: openai("input_tokens", "output_tokens") }],
        ["anthropic-messages", "anthropic", "default", { usage: { ...anthropic, output_tokens: text } }],
        [
          "google-generate",
          "google",
          "default",
          { usageMetadata: { ...google, candidatesTokenCount: text, thoughtsTokenCount: thought } },
        ],
      ] as const;
      for (const [format, providerId, flavor, body] of cases) {
        const answer: Answer = {};
        formats[format].readAnswer(body, answer);
        const { usage } = extractUsage(findProvider({ providerId })!, body, flavor);
        const tariff = await findTariff(PRESETS[providerId], MODELS[format]);
        expect(tariff!.price(answer.usage!)).toBe(
          toNanoUsd(calcPrice(usage, MODELS[format], { providerId })!.total_price),
        );
      }
    },
  );
  await fc.assert(property, { numRuns: 50 });
});

test("every mix of modalities costs what genai-prices makes of it, on each of Google's models", async () => {
  const google = findProvider({ providerId: "google" })!;
  const models = google.models.map(({ id }) => id).filter((id) => /^gemini-(?!embed|live-2)/.test(id));
  const details = (...modalities: string[]) =>
    fc.tuple(
      ...modalities.map((modality) =>
        fc.record({ modality: fc.constant(modality), tokenCount: fc.nat(9999) }),
      ),
    );
  const input = details("TEXT", "AUDIO", "IMAGE", "DOCUMENT", "VIDEO");
  const sum = (parts: { tokenCount: number }[]) => parts.reduce((total, part) => total + part.tokenCount, 0);
  const property = fc.asyncProperty(
    fc.constantFrom(...models),
    input,
    input,
    details("TEXT", "AUDIO", "IMAGE", "VIDEO"),
    async (model, prompt, toolUse, candidates) => {
      const tariff = await findTariff(PRESETS.google, model);
      fc.pre(tariff !== undefined);
      const usageMetadata = {
        promptTokenCount: sum(prompt),
        promptTokensDetails: prompt,
        toolUsePromptTokenCount: sum(toolUse),
        toolUsePromptTokensDetails: toolUse,
        candidatesTokenCount: sum(candidates),
        candidatesTokensDetails: candidates,
      };
      const answer: Answer = {};
      formats["google-generate"].readAnswer({ usageMetadata }, answer);
      const listed = calcPrice(extractUsage(google, { usageMetadata }).usage, model, {
        providerId: "google",
      })!;
      expect(tariff.price(answer.usage!)).toBe(toNanoUsd(listed.total_price));
    },
  );
  await fc.assert(property, { numRuns: 100 });
});
