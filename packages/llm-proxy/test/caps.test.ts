import { readFileSync } from "node:fs";
import type { ModelRequest } from "@oz0/scripted-model";
import { waitForUpdate } from "@pydantic/genai-prices";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMATS, PRESETS, createMemoryLedger, type Claim, type MemoryLedger } from "../src/index.ts";
import { formats } from "../src/formats/formats.ts";
import { findTariff } from "../src/metering/prices.ts";
import { WorstCase } from "../src/metering/worst-case.ts";
import { MODELS, SOON, answerWith, readUntil, startRawRig, startRig } from "./support/rig.ts";

/** Source code, as agents send it. */
const code = (bytes: number) => "".padEnd(bytes, readFileSync(new URL(import.meta.url), "utf8"));

/** The dearest honest provider: a token for every byte, and output up to the limit. */
const dearest = ({ body, outputLimit }: ModelRequest) => ({
  text: "Hello.",
  usage: { inputTokens: JSON.stringify(body).length, outputTokens: outputLimit ?? 128_000 },
  delayMs: 5,
});

describe.each(FORMATS)("%s", (format) => {
  test("64 calls that race for the last cents stay within the cap", async () => {
    const rig = await startRig(format, dearest, { budgetUsd: 0.05 });
    const ask = async (index: number) =>
      (await rig.ask({ limit: 300 + index * 20, stream: index % 2 === 0 })).text();
    await Promise.all(Array.from({ length: 64 }, (_, index) => ask(index)));
    const { nanoUsd } = rig.ledger.spent("job");
    expect(nanoUsd).toBeLessThanOrEqual(50_000_000);
    expect(nanoUsd).toBeGreaterThan(45_000_000);
    expect(rig.charges()).toHaveLength(rig.model.requests.length);
    expect(rig.events).toHaveLength(64);
  });

  test.each([50_000, 200_000])("$0.50 serves %i bytes that ask for 128,000 tokens", async (bytes) => {
    const reply = (request: ModelRequest) => ({
      usage: { inputTokens: bytes / 4, outputTokens: request.outputLimit },
    });
    const rig = await startRig(format, reply, { budgetUsd: 0.5, provider: { countsTokens: true } });
    expect((await rig.ask({ text: code(bytes), limit: 128_000 })).status).toBe(200);
    expect(rig.model.requests[0]!.outputLimit).toBeGreaterThanOrEqual(4096);
    expect(rig.ledger.spent("job").nanoUsd).toBeLessThanOrEqual(500_000_000);
    expect(rig.charges()).toMatchObject([{ cutShort: true }]);
  });

  test("a large request that nobody can count is refused when its worst case does not fit", async () => {
    const rig = await startRig(format, dearest, { budgetUsd: 0.1 });
    expect((await rig.ask({ text: "word ".repeat(18_000), limit: 300 })).ok).toBe(false);
    expect(rig.events).toMatchObject([{ refusal: { refused: "budget" } }]);
  });

  test("a growing conversation uses a cap up on its reported usage, and dense new text cannot pass it", async () => {
    let inputTokens = 0;
    const provider = { prices: { [MODELS[format]]: { input: 1, output: 1 } } };
    const reply = () => ({ usage: { inputTokens, outputTokens: 10 } });
    const rig = await startRig(format, reply, { budgetUsd: 0.25, provider });
    const texts = [code(200_000)];
    const ask = async (tokens: number, text: string) => {
      inputTokens = tokens;
      const { ok } = await rig.ask({ text: [...texts, text], limit: 300 });
      if (ok) texts.push(text);
      return ok;
    };
    for (const step of [0, 1, 2, 3]) expect(await ask(50_000 + step * 100, "more".repeat(100))).toBe(true);
    rig.ledger.setBudget("job", { nanoUsd: 270_000_000 });
    expect(await ask(80_000, "word ".repeat(6000))).toBe(false);
    expect(await ask(60_000, "word ".repeat(2000))).toBe(true);
    expect(rig.ledger.spent("job").nanoUsd).toBe(260_650_000);
  });

  test("a limit that fits is left alone", async () => {
    const rig = await startRig(format, dearest, { budgetUsd: 5 });
    await rig.ask({ limit: 128_000 });
    expect(rig.model.requests[0]!.outputLimit).toBe(128_000);
    expect(rig.charges()).toMatchObject([{ cutShort: false }]);
  });

  test("a refusal has nothing in it that an agent would retry on", async () => {
    const quota = { name: "rate limit 500", scope: { agent: "coder" }, until: Date.UTC(2030, 0, 1) };
    const refusal = {
      refused: "quota",
      ...quota,
      unit: "tokens",
      limit: 429,
      spent: 429,
      needed: 9,
    } as const;
    const rig = await startRig(format, [], {
      ledger: { ...createMemoryLedger(), reserve: async () => refusal },
    });
    const response = await rig.ask();
    expect(response.headers.get("x-should-retry")).toBe("false");
    const body = await response.text();
    expect(body).not.toMatch(/rate.limit|429|500/);
    if (format.startsWith("openai")) expect(body).toContain('"code":"insufficient_quota"');
    expect(rig.session.takeLastFailure()).toEqual({
      type: "refusal",
      refusal,
      message: expect.stringMatching(/"rate limit 500" for agent coder .* until 2030-01-01/),
    });
  });
});

test("a cap on tokens holds too", async () => {
  const rig = await startRig("openai-chat", dearest, { model: "homemade" });
  rig.ledger.setBudget("job", { tokens: 5000 });
  await Promise.all([rig.ask(), rig.ask()]);
  expect(rig.ledger.spent("job").tokens).toSatisfy((tokens: number) => tokens > 4800 && tokens <= 5000);
  expect(rig.events).toMatchObject([{ type: "charge" }, { refusal: { refused: "budget", unit: "tokens" } }]);
});

test("calls wait for each other's reservations, and are neither refused nor cut down", async () => {
  let [running, mostRunning] = [0, 0];
  const script = async () => {
    mostRunning = Math.max(mostRunning, ++running);
    await new Promise((resolve) => setTimeout(resolve, 10));
    running--;
    return "Hello.";
  };
  const rig = await startRig("openai-chat", script, { budgetUsd: 0.15 });
  await Promise.all(Array.from({ length: 8 }, () => rig.ask({ limit: 10_000 })));
  expect(mostRunning).toBe(1);
  expect(rig.model.requests.map((request) => request.outputLimit)).toEqual(Array(8).fill(10_000));
});

test("room is given back after every kind of failure", async () => {
  const script = [{ error: { status: 500 } }, { cutAfter: 0 }, { hang: "before-headers" as const }, "Hello."];
  const rig = await startRig("openai-chat", script, { budgetUsd: 0.1 });
  expect((await rig.ask()).status).toBe(500);
  expect((await rig.ask()).status).toBe(502);
  const dropped = [rig.ask(), rig.ask()];
  await rig.model.waitForRequest(2);
  await expect.poll(() => rig.session.callsInFlight, SOON).toBe(2);
  await Promise.all([rig.session.abortCalls(), ...dropped]);
  expect((await rig.ask()).status).toBe(200);
  expect(rig.model.requests).toHaveLength(4);
});

test("a raised budget lets the same session go on", async () => {
  const rig = await startRig("openai-chat", undefined, { budgetUsd: 0.001 });
  expect((await rig.ask()).status).toBe(402);
  rig.ledger.setBudget("job", { nanoUsd: 1e9 });
  expect((await rig.ask()).status).toBe(200);
  expect(rig.session.takeLastFailure()).toBeUndefined();
});

test.each([
  ["openai-chat", { n: 4 }, 4],
  ["openai-chat", { service_tier: "priority" }, 2],
  ["google-generate", { generation_config: { candidate_count: 4, max_output_tokens: 60_000 } }, 4],
] as const)("on %s, %j divides the output that fits by %i", async (format, fields, factor) => {
  const rig = await startRig(format, undefined, { budgetUsd: 0.1 });
  await rig.ask({ with: fields });
  const { body } = rig.model.requests[0]!;
  const limit = Number(/max_(?:completion|output)_tokens":(\d+)/.exec(JSON.stringify(body))![1]);
  expect(limit * factor).toSatisfy((tokens: number) => tokens > 9900 && tokens < 10_000);
});

test("input that may be cached for an hour is reserved at that price", async () => {
  const rig = await startRig("anthropic-messages", undefined, { budgetUsd: 0.5 });
  const system = [{ type: "text", text: code(50_000), cache_control: { type: "ephemeral", ttl: "1h" } }];
  await rig.ask({ limit: 64_000, with: { system } });
  expect(rig.model.requests[0]!.outputLimit! * 15 + 50_000 * 6).toBeLessThan(500_000);
});

test("a thinking budget stays valid below a lowered limit", async () => {
  const rig = await startRig("anthropic-messages", undefined, { budgetUsd: 0.1 });
  const ask = { limit: 32_000, with: { thinking: { type: "enabled", budget_tokens: 31_999 } } };
  await rig.ask(ask);
  const { outputLimit, body } = rig.model.requests[0]!;
  expect(outputLimit).toSatisfy((limit: number) => limit > 6000 && limit < 6667);
  expect(body.thinking).toEqual({ type: "enabled", budget_tokens: 4096 });
  // This leaves room for 1,000 tokens, and the API takes no thinking budget under 1,024.
  rig.ledger.setBudget("job", { nanoUsd: 16_000_000 });
  expect((await rig.ask(ask)).status).toBe(402);
});

test("a limit is added under the name that the provider knows, and no higher than models take", async () => {
  for (const legacyMaxTokens of [false, true]) {
    const rig = await startRig("openai-chat", undefined, { budgetUsd: 1, provider: { legacyMaxTokens } });
    await rig.ask();
    const limits = Object.entries(rig.model.requests[0]!.body).filter(([name]) => name.startsWith("max_"));
    expect(limits).toEqual([[legacyMaxTokens ? "max_tokens" : "max_completion_tokens", 16_384]]);
  }
});

test("a server that is not OpenAI's gets the limit under the name that it cannot ignore", async () => {
  const rig = await startRig("openai-chat", undefined, { model: "deepseek-chat", budgetUsd: 0.001 });
  await rig.ask();
  expect(rig.model.requests[0]!.body).toHaveProperty("max_tokens");
});

test.each([
  ["gpt-5", 2, undefined],
  ["gpt-5-pro", 20, 16_384],
  ["gpt-5-pro", 60, undefined],
  ["homemade", 2, 16_384],
  ["homemade", 20, undefined],
])("%s with $%i goes without a limit only if all that it can write fits", async (model, budgetUsd, limit) => {
  const provider = { prices: { homemade: { input: 1, output: 10 } } };
  const rig = await startRig("openai-chat", undefined, { model, budgetUsd, provider });
  await rig.ask();
  expect(rig.model.requests.map((request) => request.outputLimit)).toEqual([limit]);
});

test("a call that is given a limit holds no more than that limit needs", async () => {
  const rig = await startRig("openai-chat", [{ hang: "after-headers" }, "Hello."], { budgetUsd: 1 });
  await rig.ask({ stream: true });
  expect((await rig.ask()).status).toBe(200);
});

test.each([
  ["/v1/responses/compact", {}],
  ["/v1/responses", { max_output_tokens: 500, context_management: [{ type: "compaction" }] }],
  ["/v1/responses", { input: [{ type: "compaction_trigger" }] }],
])("compaction obeys no limit, so %s with %j needs room for the longest answer", async (path, fields) => {
  const rig = await startRawRig("openai-responses", answerWith({}), { budgetUsd: 1.2 });
  const body = JSON.stringify({ model: "gpt-5", ...fields });
  expect((await rig.send(path, { body })).status).toBe(429);
  rig.ledger.setBudget("job", { nanoUsd: 3e9 });
  await rig.send(path, { body });
  expect(rig.bodies).toEqual([body]);
});

test.each([
  ["openai-chat", "web_search", { web_search_options: {} }],
  ["openai-responses", "code_interpreter", { tools: [{ type: "code_interpreter" }] }],
  ["openai-responses", "reasoning.mode", { reasoning: { mode: "pro" } }],
  ["anthropic-messages", "web_search_20250305", { tools: [{ type: "web_search_20250305", max_uses: 1 }] }],
  ["anthropic-messages", "fallbacks", { fallbacks: "default" }],
  ["google-generate", "googleSearch", { tools: [{ googleSearch: {} }] }],
] as const)("on %s, %s has no worst case, and runs only without a cap", async (format, name, fields) => {
  const rig = await startRig(format, undefined, { providerTools: ["*"] });
  await Promise.all([rig.ask({ with: fields }), rig.ask({ with: fields }), rig.ask()]);
  for (const budget of [{ nanoUsd: 1e12 }, { tokens: 1e9 }]) {
    rig.ledger.setBudget("job", budget);
    expect((await rig.ask({ with: fields })).status).toBe(403);
    expect(rig.session.takeLastFailure()).toMatchObject({
      refusal: { refused: "unbounded" },
      message: expect.stringContaining(name),
    });
  }
  expect(rig.model.requests).toHaveLength(3);
  // A call that takes the whole cap would wait for ever if anything were still held.
  rig.ledger.setBudget("job", { tokens: 10_000 });
  expect((await rig.ask({ limit: 64_000 })).status).toBe(200);
});

const image = (index = 0) => `data:image/png;base64,AAAA${index}`;
const chatImage = (index?: number) => ({
  role: "user",
  content: [{ type: "image_url", image_url: { url: image(index) } }],
});

test.each([
  ["openai-chat", { messages: [chatImage()] }],
  ["openai-responses", { input: [{ role: "user", content: [{ image_url: image() }] }] }],
  [
    "openai-responses",
    { input: [{ type: "video_read_call_output", output: { frames: [{ image_url: image() }] } }] },
  ],
  ["openai-responses", { input: [{ role: "user", content: [{ audio_url: "data:audio/wav;base64,AAAA" }] }] }],
  ["google-generate", { continuationToken: "AAAA" }],
] as const)("on %s a few bytes of %j need room for what they can stand for", async (format, fields) => {
  const rig = await startRig(format);
  rig.ledger.setBudget("job", { tokens: 36_000 });
  expect((await rig.ask({ with: fields })).ok).toBe(false);
  rig.ledger.setBudget("job", { tokens: 1_100_000 });
  expect((await rig.ask({ with: fields })).ok).toBe(true);
});

test("images that the provider has counted before take no more room, unless they change", async () => {
  const rig = await startRig("openai-chat");
  rig.ledger.setBudget("job", { tokens: 60_000 });
  const messages = [];
  for (let index = 0; index < 5; index++) {
    messages.push(chatImage(index));
    expect((await rig.ask({ with: { messages } })).status).toBe(200);
  }
  expect((await rig.ask({ with: { messages: [...messages, ...messages] } })).status).toBe(402);
});

test("text that the provider skipped last time is not taken as counted", async () => {
  const rig = await startRig("openai-chat");
  const send = (field: string) => rig.ask({ with: { messages: [{ role: "user", [field]: code(100_000) }] } });
  await send("ignored");
  rig.ledger.setBudget("job", { tokens: 10_000 });
  expect((await send("content")).status).toBe(402);
});

const long = { role: "user", content: code(100_000) };

test.each([
  ["anthropic-messages", "messages", [{ role: "assistant", content: [{ type: "compaction" }] }], {}],
  ["anthropic-messages", "messages", [], { context_management: { edits: [{ type: "clear_tool_uses_1" }] } }],
  ["openai-responses", "input", [{ type: "compaction" }], {}],
] as const)("on %s, %s that %j or %j hid are not taken as counted", async (format, field, after, fields) => {
  const rig = await startRig(format, () => ({ usage: { inputTokens: 50, outputTokens: 1 } }));
  expect((await rig.ask({ with: { [field]: [long, ...after], ...fields } })).ok).toBe(true);
  rig.ledger.setBudget("job", { tokens: 10_000 });
  expect((await rig.ask({ with: { [field]: [long] } })).ok).toBe(false);
});

test("a free model cannot turn to a paid one under a cap", async () => {
  const model = "deepseek/deepseek-r1:free";
  const options = { model, budgetUsd: 5, providerTools: ["*"], provider: { priceSource: "openrouter" } };
  const rig = await startRig("openai-chat", undefined, options);
  expect((await rig.ask()).status).toBe(200);
  expect((await rig.ask({ with: { models: ["openai/gpt-5-pro"] } })).status).toBe(403);
});

test("a document needs room for the longest context that the model has a price for", async () => {
  const content = [{ type: "document", source: { type: "base64", data: "AAAA" } }];
  const rig = await startRig("anthropic-messages");
  rig.ledger.setBudget("job", { tokens: 500_000 });
  expect((await rig.ask({ with: { messages: [{ role: "user", content }] } })).status).toBe(402);
});

test.each(["openai-chat", "openai-responses"] as const)(
  "on %s an OpenAI project's own setting cannot pick a dearer tier",
  async (format) => {
    const rig = await startRig(format, undefined, { provider: { priceSource: PRESETS.openai.priceSource } });
    for (const service_tier of [undefined, "auto", "flex"]) await rig.ask({ with: { service_tier } });
    expect(rig.model.requests.map(({ body }) => body.service_tier)).toEqual(["default", "default", "flex"]);
  },
);

test.each([
  [undefined, 1.1],
  ["us", 1.1],
  ["global", 1],
])("inference_geo %s is reserved at %d times the price", async (inference_geo, factor) => {
  const rig = await startRig("anthropic-messages", undefined, { budgetUsd: 0.5 });
  await rig.ask({ limit: 64_000, with: { inference_geo } });
  expect((rig.model.requests[0]!.outputLimit! * 15 * factor) / 500_000).toBeCloseTo(0.998, 2);
});

test("a stored response that a request continues is reserved as input", async () => {
  const rig = await startRig("openai-responses", [{ usage: { inputTokens: 100_000 } }, "Hello."]);
  const { id } = (await (await rig.ask()).json()) as { id: string };
  rig.ledger.setBudget("job", { nanoUsd: 200_000_000 });
  expect((await rig.ask({ with: { previous_response_id: id } })).status).toBe(429);
  expect((await rig.ask()).status).toBe(200);
});

test.each(FORMATS.slice(1))(
  "on %s the provider's own count lets a call use the last of a cap",
  async (format) => {
    const budgetUsd = format === "anthropic-messages" ? 0.1 : 0.045;
    const ask = { text: "1234".repeat(25_000), limit: 128_000 };
    const reply = (request: ModelRequest) => ({
      usage: { inputTokens: 25_100, outputTokens: request.outputLimit },
    });
    const guessing = await startRig(format, reply, { budgetUsd });
    expect((await guessing.ask(ask)).ok).toBe(false);
    const counting = await startRig(format, reply, { budgetUsd, provider: { countsTokens: true } });
    expect((await counting.ask(ask)).status).toBe(200);
    expect(counting.ledger.spent("job").nanoUsd! / 1e9 / budgetUsd).toSatisfy(
      (used: number) => used > (format === "anthropic-messages" ? 0.85 : 0.95) && used <= 1,
    );
  },
);

test("a count in an answer of over 1 MiB is not read", async () => {
  const outcomeWith = async (padding: number) => {
    const answer = JSON.stringify({ input_tokens: 25_100 }) + " ".repeat(padding);
    const options = { budgetUsd: 0.1, provider: { countsTokens: true } };
    const rig = await startRawRig("anthropic-messages", (response) => response.end(answer), options);
    await rig.ask({ text: "1234".repeat(25_000), limit: 128_000 });
    return rig.events.some(({ type }) => type === "charge") ? "forwarded" : "refused";
  };
  expect([await outcomeWith(0), await outcomeWith(2 ** 20)]).toEqual(["forwarded", "refused"]);
});

test("for any cap and request, the claim is in order and the dearest answer fits", async () => {
  const memory = createMemoryLedger();
  const claims: Claim[] = [];
  const ledger: MemoryLedger = {
    ...memory,
    reserve: (account, claim, signal) => (claims.push(claim), memory.reserve(account, claim, signal)),
  };
  const provider = { prices: { "gpt-5": { input: 0.01875, output: 0.0733 } } };
  const rig = await startRig("openai-chat", (request) => ({ ...dearest(request), delayMs: 0 }), {
    ledger,
    provider,
  });
  const limits = fc.option(fc.integer({ min: 1, max: 200_000 }), { nil: undefined });
  const property = fc.asyncProperty(fc.nat(600_000), fc.nat(3500), limits, async (room, bytes, limit) => {
    const cap = memory.spent("job").nanoUsd! + room;
    memory.setBudget("job", { nanoUsd: cap });
    await rig.ask({ text: "x".repeat(bytes), limit });
    expect(memory.spent("job").nanoUsd).toBeLessThanOrEqual(cap);
  });
  await fc.assert(property, { numRuns: 60 });
  expect(rig.charges().length).toBeGreaterThan(30);
  for (const { ifLost, least, most } of claims) {
    expect(ifLost.nanoUsd).toSatisfy((lost: number) => lost > 0 && lost <= least.nanoUsd!);
    expect(least.nanoUsd).toBeLessThanOrEqual(most.nanoUsd!);
    expect(ifLost.inputTokens + ifLost.outputTokens).toBeLessThanOrEqual(least.tokens);
  }
});

test("on any listed model, no split of the tokens costs more than their worst case", async () => {
  const listed = (await waitForUpdate())!.flatMap(({ id, models }) => models.map((model) => [id, model.id]));
  const format = formats["openai-chat"];
  const route = format.route("POST", "/v1/chat/completions")!;
  const count = fc.nat(150_000);
  const counts = fc.tuple(count, count, count, count, count);
  const property = fc.asyncProperty(
    fc.constantFrom(...listed),
    counts,
    async ([priceSource, model], parts) => {
      const tariff = await findTariff({ baseUrl: "", priceSource }, model!);
      fc.pre(tariff !== undefined);
      const [fresh, read, written, text, thought] = parts;
      const usage = {
        input_tokens: fresh + read + written,
        cache_read_tokens: read,
        cache_write_tokens: written,
        output_tokens: text + thought,
        output_reasoning_tokens: thought,
      };
      const worst = new WorstCase(format.readRequest({ model }, route), tariff, usage.input_tokens);
      expect(tariff.price(usage)).toBeLessThanOrEqual(worst.at(usage.output_tokens).nanoUsd!);
    },
  );
  await fc.assert(property, { numRuns: 200 });
});

test("a kill switch aborts calls in flight, charges them, and refuses new ones", async () => {
  const rig = await startRig("openai-chat", [{ text: ["one", "two"], hang: 1 }, { hang: "before-headers" }]);
  const stream = await readUntil(await rig.ask({ stream: true }), "one");
  const silent = rig.ask();
  await rig.model.waitForRequest(1);
  rig.ledger.setKillSwitch(true);
  await expect(stream.read()).rejects.toThrow();
  expect((await silent).status).toBe(402);
  expect((await rig.ask()).status).toBe(402);
  expect(rig.charges()).toMatchObject([{ estimated: true }, { estimated: true }]);
  expect(rig.session.takeLastFailure()).toMatchObject({ refusal: { refused: "kill-switch" } });
  await expect.poll(() => rig.model.requests.map((request) => request.abandoned), SOON).toEqual([true, true]);
});

test("a kill switch is reported to an idle session", async () => {
  const rig = await startRig("openai-chat");
  rig.ledger.setKillSwitch(true);
  expect(rig.events).toMatchObject([{ refusal: { refused: "kill-switch" } }]);
});

test("a side call after a turn's last call changes nothing about how the turn ended", async () => {
  const failing = { error: { status: 500 } };
  const rig = await startRig("openai-chat", ["Done.", failing, failing, "Title"], { otherModels: ["*"] });
  const turn = async () => {
    for (const model of ["gpt-5", "gpt-5-nano"]) await (await rig.ask({ model })).text();
    return rig.session.takeLastFailure();
  };
  expect(await turn()).toBeUndefined();
  expect(await turn()).toMatchObject({ status: 500 });
});
