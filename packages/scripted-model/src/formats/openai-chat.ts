import type { Answer } from "../prepare-answer.ts";
import type { Usage } from "../types.ts";
import type { Adapter } from "./adapter.ts";
import { openai } from "./openai.ts";

const finishReasons = { end: "stop", tools: "tool_calls", limit: "length" };

export const openaiChat: Adapter = {
  ...openai,
  readOutputLimit: (body) => body.max_completion_tokens ?? body.max_tokens,

  body(answer) {
    const message = {
      role: "assistant",
      content: answer.text.join("") || null,
      refusal: null,
      reasoning_content: answer.reasoning.join("") || undefined,
      tool_calls: answer.toolCalls.length > 0 ? listToolCalls(answer) : undefined,
    };
    return {
      ...describe(answer, "chat.completion"),
      choices: [{ index: 0, message, logprobs: null, finish_reason: finishReasons[answer.stop] }],
      usage: answer.usage && convertUsage(answer.usage),
    };
  },

  *events(answer, { body }) {
    const head = describe(answer, "chat.completion.chunk");
    const choose = (delta: object, finish_reason: string | null = null) => ({
      ...head,
      choices: [{ index: 0, delta, finish_reason }],
    });
    yield { data: choose({ role: "assistant", content: "" }) };
    // OpenAI itself shows no reasoning in chat; compatible providers use this field.
    for (const reasoning_content of answer.reasoning)
      yield { data: choose({ reasoning_content }), chunk: true };
    for (const content of answer.text) yield { data: choose({ content }), chunk: true };
    for (const [index, call] of listToolCalls(answer).entries()) {
      yield { data: choose({ tool_calls: [{ index, ...call }] }), chunk: true };
    }
    yield { data: choose({}, finishReasons[answer.stop]) };
    const options = body.stream_options as { include_usage?: unknown } | null | undefined;
    if (answer.usage && options?.include_usage === true) {
      yield { data: { ...head, choices: [], usage: convertUsage(answer.usage) } };
    }
    yield { data: "[DONE]" };
  },
};

function describe({ id, created, model }: Answer, object: string) {
  return { id: `chatcmpl-${id}`, object, created, model };
}

function listToolCalls({ toolCalls }: Answer) {
  return toolCalls.map(({ id, name, input }) => ({
    id,
    type: "function",
    function: { name, arguments: JSON.stringify(input) },
  }));
}

function convertUsage(usage: Usage) {
  return {
    prompt_tokens: usage.inputTokens,
    completion_tokens: usage.outputTokens,
    total_tokens: usage.inputTokens + usage.outputTokens,
    prompt_tokens_details: { cached_tokens: usage.cachedTokens, cache_write_tokens: usage.cacheWriteTokens },
    completion_tokens_details: { reasoning_tokens: usage.reasoningTokens },
  };
}
