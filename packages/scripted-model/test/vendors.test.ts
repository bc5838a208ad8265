import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import type { Format, Script } from "../src/index.ts";
import { startModel } from "./start-model.ts";
import { vendors } from "./vendors.ts";

const usage = {
  inputTokens: 1000,
  cachedTokens: 600,
  cacheWriteTokens: 300,
  outputTokens: 50,
  reasoningTokens: 20,
};
const cases: { format: Format; stops: [end: string, tools: string, limit: string]; reported: object }[] = [
  {
    format: "openai-chat",
    stops: ["stop", "tool_calls", "length"],
    reported: {
      prompt_tokens: 1000,
      prompt_tokens_details: { cached_tokens: 600, cache_write_tokens: 300 },
      completion_tokens: 50,
      completion_tokens_details: { reasoning_tokens: 20 },
    },
  },
  {
    format: "openai-responses",
    stops: ["completed", "completed", "incomplete"],
    reported: {
      input_tokens: 1000,
      input_tokens_details: { cached_tokens: 600, cache_write_tokens: 300 },
      output_tokens: 50,
      output_tokens_details: { reasoning_tokens: 20 },
    },
  },
  {
    format: "anthropic-messages",
    stops: ["end_turn", "tool_use", "max_tokens"],
    reported: {
      input_tokens: 100,
      cache_read_input_tokens: 600,
      cache_creation_input_tokens: 300,
      output_tokens: 50,
    },
  },
  {
    format: "google-generate",
    stops: ["STOP", "STOP", "MAX_TOKENS"],
    reported: {
      promptTokenCount: 1000,
      cachedContentTokenCount: 600,
      candidatesTokenCount: 30,
      thoughtsTokenCount: 20,
    },
  },
];

describe.each(cases)("$format through its vendor's SDK", ({ format, stops, reported }) => {
  async function connect(script: Script, key = "right") {
    const model = await startModel({ script, key: "right", models: ["a", "b"] });
    return { model, vendor: vendors[format](model.baseUrl(format), key) };
  }

  describe.each([true, false])("stream: %s", (stream) => {
    test("answers with text and usage, and keeps reasoning out of the text", async () => {
      const { model, vendor } = await connect([
        { reasoning: ["Hm", "m."], text: ["Hel", "lo\n\n🌍"], usage },
      ]);
      expect(await vendor.ask({ stream })).toMatchObject({
        text: "Hello\n\n🌍",
        stop: stops[0],
        usage: reported,
      });
      expect(model.usage).toEqual(usage);
      expect(model.requests).toMatchObject([{ format, model: "some-model", stream, abandoned: false }]);
      expect([model.saw('Say "hi"'), model.saw(/say/i), model.saw("bye")]).toEqual([true, true, false]);
    });

    test("calls tools", async () => {
      const calls = [
        { name: "shell", input: { command: 'echo "hi"' } },
        { name: "list", input: {} },
      ];
      const { vendor } = await connect([{ text: "Running.", toolCalls: calls }]);
      expect(await vendor.ask({ stream })).toMatchObject({ text: "Running.", calls, stop: stops[1] });
    });

    test("stops at the request's output limit", async () => {
      const { model, vendor } = await connect([{ text: "Long", usage }]);
      expect((await vendor.ask({ stream, limit: 16 })).stop).toBe(stops[2]);
      expect(model.usage).toEqual({ ...usage, outputTokens: 16, reasoningTokens: 16 });
    });

    test("fails with a scripted error, and then says that the script has run out", async () => {
      const { model, vendor } = await connect([{ error: { status: 429, message: "Slow down." } }]);
      await expect(vendor.ask({ stream })).rejects.toMatchObject({
        status: 429,
        message: expect.stringContaining("Slow down."),
      });
      expect(model.ranOut).toBe(false);
      await expect(vendor.ask({ stream })).rejects.toThrow("has run out: it has no reply for request 2");
      expect(model).toMatchObject({ ranOut: true, usage: { inputTokens: 0 } });
    });

    test("drops the connection after two chunks", async () => {
      const { model, vendor } = await connect([{ text: ["a", "b", "c"], cutAfter: 2, paceMs: 20 }]);
      let heard = "";
      await expect(vendor.ask({ stream, onText: (text) => (heard += text) })).rejects.toThrow();
      // A fetch that fails discards what it had not yet handed over.
      expect("ab".startsWith(heard)).toBe(true);
      expect(model.requests[0]?.abandoned).toBe(false);
    });
  });

  test("lists models and counts tokens without using up the script", async () => {
    const { model, vendor } = await connect(["Hello."]);
    expect(await vendor.listModels()).toEqual(["a", "b"]);
    if (vendor.countTokens) expect(await vendor.countTokens()).toBeGreaterThan(0);
    expect(model).toMatchObject({ remaining: 1, requests: [] });
  });

  test("refuses a wrong key without using up the script", async () => {
    const { model, vendor } = await connect(["Hello."], "wrong");
    await expect(vendor.ask({ stream: false })).rejects.toMatchObject({ status: 401 });
    expect(model.remaining).toBe(1);
  });
});

test("Responses carries reasoning, custom tool calls and namespaces", async () => {
  const toolCalls = [
    { name: "apply_patch", input: "*** Begin Patch" },
    { name: "search", namespace: "mcp__oz0", id: "mine", input: { query: "login" } },
  ];
  const model = await startModel({ script: [{ reasoning: "Hm.", toolCalls }] });
  const client = new OpenAI({ baseURL: model.baseUrl("openai-responses"), apiKey: "any" });
  expect((await client.responses.stream({ model: "m", input: "hi" }).finalResponse()).output).toMatchObject([
    { type: "reasoning", summary: [{ text: "Hm." }] },
    { type: "custom_tool_call", name: "apply_patch", input: "*** Begin Patch" },
    {
      type: "function_call",
      name: "search",
      namespace: "mcp__oz0",
      call_id: "mine",
      arguments: '{"query":"login"}',
    },
  ]);
});
