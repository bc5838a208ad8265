import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";
import { describe, expect, test, vi } from "vitest";
import { FORMATS, type FormatName } from "../src/index.ts";
import { MODELS, PROVIDER_KEY, startRig, type Rig } from "./support/rig.ts";

const openai = ({ session, baseUrl }: Rig) => new OpenAI({ apiKey: session.key, baseURL: baseUrl });
const anthropic = ({ session, baseUrl }: Rig) =>
  new Anthropic({ apiKey: session.key, authToken: null, baseURL: baseUrl });
const google = ({ session, baseUrl }: Rig) =>
  new GoogleGenAI({ apiKey: session.key, httpOptions: { baseUrl } });
const messages = [{ role: "user" as const, content: "Hi" }];

/** Asks through the vendor's own SDK, and returns the text. */
const clients: Record<FormatName, (rig: Rig, stream: boolean, model?: string) => Promise<unknown>> = {
  async "openai-chat"(rig, stream, model = MODELS[rig.format]) {
    const { completions } = openai(rig).chat;
    const request = { model, messages };
    const answer = await (stream
      ? completions.stream(request).finalChatCompletion()
      : completions.create(request));
    return answer.choices[0]?.message.content;
  },
  async "openai-responses"(rig, stream, model = MODELS[rig.format]) {
    const { responses } = openai(rig);
    const request = { model, input: "Hi" };
    return (await (stream ? responses.stream(request).finalResponse() : responses.create(request)))
      .output_text;
  },
  async "anthropic-messages"(rig, stream, model = MODELS[rig.format]) {
    const api = anthropic(rig).messages;
    const request = { model, messages, max_tokens: 2000 };
    const { content } = await (stream ? api.stream(request).finalMessage() : api.create(request));
    return content.find((block) => block.type === "text")?.text;
  },
  async "google-generate"(rig, stream, model = MODELS[rig.format]) {
    const { models } = google(rig);
    const request = { model, contents: "Hi" };
    if (!stream) return (await models.generateContent(request)).text;
    let text = "";
    for await (const chunk of await models.generateContentStream(request)) text += chunk.text ?? "";
    return text;
  },
};

// 200 fresh and 800 cached tokens in, 500 out: at $1.25, $0.125 and $10, or for Sonnet at $3, $0.30 and $15.
const usage = { inputTokens: 1000, cachedTokens: 800, outputTokens: 500, reasoningTokens: 400 };
const costOf = (format: FormatName) => (format === "anthropic-messages" ? 8_340_000 : 5_350_000);

describe.each(FORMATS)("the SDK for %s", (format) => {
  const ask = clients[format];

  test.each([false, true])("gets its answer and an exact bill (streamed: %s)", async (stream) => {
    const rig = await startRig(format, [{ text: ["日本", "語 ✓"], usage }]);
    expect(await ask(rig, stream)).toBe("日本語 ✓");
    expect(rig.events).toEqual([
      {
        type: "charge",
        model: MODELS[format],
        inputTokens: 1000,
        outputTokens: 500,
        nanoUsd: costOf(format),
        estimated: false,
        cutShort: false,
        durationMs: expect.any(Number),
      },
    ]);
    expect(rig.ledger.spent("job")).toEqual({ nanoUsd: costOf(format), tokens: 1500 });
    expect(rig.session.takeLastFailure()).toBeUndefined();
    const sent = JSON.stringify(rig.model.requests[0]!.headers);
    expect(sent).toContain(PROVIDER_KEY);
    expect(sent).not.toContain(rig.session.key);
  });

  test("does not retry a spent budget", async () => {
    const rig = await startRig(format, [], { budgetUsd: 0 });
    await expect(ask(rig, true)).rejects.toMatchObject({ status: format === "openai-responses" ? 429 : 402 });
    expect(rig.events).toMatchObject([{ type: "refusal", refusal: { refused: "budget", limit: 0 } }]);
    expect(rig.model.requests).toEqual([]);
  });

  test("understands the refusal of another model", async () => {
    const rig = await startRig(format);
    await expect(ask(rig, false, "other")).rejects.toMatchObject({
      status: 403,
      message: expect.stringContaining("is not allowed"),
    });
    expect(rig.events).toMatchObject([{ refusal: { refused: "model" } }]);
  });

  test("gets the provider's own error, which costs nothing", async () => {
    const rig = await startRig(format, [{ error: { status: 400, message: "Context too long" } }]);
    await expect(ask(rig, true)).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining("Context too long"),
    });
    expect(rig.events).toEqual([
      {
        type: "failure",
        cause: "status",
        status: 400,
        message: "Provider acme answered 400: Context too long",
      },
    ]);
    expect(rig.ledger.spent("job").tokens).toBe(0);
  });

  test("notices a stream that the provider cut", async () => {
    const rig = await startRig(format, [{ text: ["a", "b", "c"], cutAfter: 2 }]);
    await expect(ask(rig, true)).rejects.toThrow();
    expect(rig.events).toMatchObject([
      { type: "charge", estimated: true },
      { type: "failure", cause: "answer" },
    ]);
  });
});

test("listing models and counting tokens are free, even with the budget spent", async () => {
  const free = { budgetUsd: 0 };
  const [responses, claude, gemini] = await Promise.all([
    startRig("openai-responses", [], free),
    startRig("anthropic-messages", [], free),
    startRig("google-generate", [], free),
  ]);
  expect((await openai(responses).models.list()).data).toHaveLength(1);
  expect((await anthropic(claude).models.list()).data).toHaveLength(1);
  expect((await google(gemini).models.list()).page).toHaveLength(1);
  const counts = [
    (await openai(responses).responses.inputTokens.count({ model: "gpt-5", input: "Hi" })).input_tokens,
    (await anthropic(claude).messages.countTokens({ model: "claude-sonnet-4-5", messages })).input_tokens,
    (await google(gemini).models.countTokens({ model: "gemini-2.5-pro", contents: "Hi" })).totalTokens,
  ];
  for (const count of counts) expect(count).toBeGreaterThan(0);
  expect([responses, claude, gemini].flatMap((rig) => rig.events)).toEqual([]);
});

// Anthropic's SDK warns of each model that it knows to be old.
vi.spyOn(console, "warn").mockImplementation(() => {});
