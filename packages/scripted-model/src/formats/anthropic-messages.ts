import type { Answer } from "../prepare-answer.ts";
import type { Usage } from "../types.ts";
import { type Adapter, typedEvent } from "./adapter.ts";

/** A content block, as it opens and as it ends, and the deltas in between. */
interface Block {
  start: object;
  whole: object;
  deltas: ({ type: string } & Record<string, string>)[];
}

const stopReasons = { end: "end_turn", tools: "tool_use", limit: "max_tokens" };
const errorTypes: Record<number, string> = {
  401: "authentication_error",
  402: "billing_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  529: "overloaded_error",
};
const signature = "scripted";

export const anthropicMessages: Adapter = {
  basePath: "",
  hasKey: (headers, key) => headers["x-api-key"] === key || headers.authorization === `Bearer ${key}`,
  readOutputLimit: (body) => body.max_tokens,

  body: (answer) => ({
    ...startMessage(answer),
    content: listBlocks(answer).map((block) => block.whole),
    stop_reason: stopReasons[answer.stop],
    usage: answer.usage && { ...countInput(answer.usage), ...countOutput(answer.usage) },
  }),

  *events(answer) {
    const { usage } = answer;
    const usageSoFar = usage && { ...countInput(usage), output_tokens: Math.min(1, usage.outputTokens) };
    yield typedEvent("message_start", { message: { ...startMessage(answer), usage: usageSoFar } });
    for (const [index, block] of listBlocks(answer).entries()) {
      yield typedEvent("content_block_start", { index, content_block: block.start });
      for (const delta of block.deltas) {
        yield typedEvent("content_block_delta", { index, delta }, delta.type !== "signature_delta");
      }
      yield typedEvent("content_block_stop", { index });
    }
    yield typedEvent("message_delta", {
      delta: { stop_reason: stopReasons[answer.stop], stop_sequence: null },
      usage: usage && countOutput(usage),
    });
    yield typedEvent("message_stop", {});
  },

  error: ({ status, message, code }) => ({
    type: "error",
    error: {
      type: code ?? errorTypes[status] ?? (status >= 500 ? "api_error" : "invalid_request_error"),
      message,
    },
    request_id: null,
  }),
  model: (id) => ({ id, type: "model", display_name: id, created_at: "1970-01-01T00:00:00Z" }),
  modelList: (data) => ({ data, has_more: false, first_id: null, last_id: null }),
  tokenCount: (tokens) => ({ input_tokens: tokens }),
};

function startMessage({ id, model }: Answer) {
  return {
    id: `msg_${id}`,
    type: "message",
    role: "assistant",
    model,
    content: [],
    stop_reason: null,
    stop_sequence: null,
  };
}

function listBlocks({ reasoning, text, toolCalls }: Answer): Block[] {
  const blocks: Block[] = [];
  if (reasoning.length > 0) {
    blocks.push({
      start: { type: "thinking", thinking: "", signature: "" },
      whole: { type: "thinking", thinking: reasoning.join(""), signature },
      deltas: [
        ...reasoning.map((thinking) => ({ type: "thinking_delta", thinking })),
        { type: "signature_delta", signature },
      ],
    });
  }
  if (text.length > 0) {
    blocks.push({
      start: { type: "text", text: "" },
      whole: { type: "text", text: text.join("") },
      deltas: text.map((chunk) => ({ type: "text_delta", text: chunk })),
    });
  }
  for (const { id, name, input } of toolCalls) {
    blocks.push({
      start: { type: "tool_use", id, name, input: {} },
      whole: { type: "tool_use", id, name, input },
      deltas: [{ type: "input_json_delta", partial_json: JSON.stringify(input) }],
    });
  }
  return blocks;
}

// Anthropic counts the cache beside the input, not inside it.
function countInput({ inputTokens, cachedTokens, cacheWriteTokens }: Usage) {
  return {
    input_tokens: inputTokens - cachedTokens - cacheWriteTokens,
    cache_read_input_tokens: cachedTokens,
    cache_creation_input_tokens: cacheWriteTokens,
  };
}

function countOutput({ outputTokens, reasoningTokens }: Usage) {
  return { output_tokens: outputTokens, output_tokens_details: { thinking_tokens: reasoningTokens } };
}
