import type { FormatName } from "@oz0/llm-proxy/basics";

export type Workload = "small" | "burst" | "paced" | "large" | "held";

interface Wire {
  model: string;
  path(stream: boolean): string;
  request(texts: string[], stream: boolean): object;
  opening: object[];
  chunk: object;
  closing: (object | string)[];
  whole: object;
}

export const CHUNKS = 300;
export const WORD = "lorem ";

const chat = { id: "chatcmpl-1", object: "chat.completion.chunk", created: 1, model: "gpt-5" };
const chatUsage = { prompt_tokens: 20, completion_tokens: CHUNKS, total_tokens: CHUNKS + 20 };
const usage = { input_tokens: 20, output_tokens: CHUNKS };
const response = { id: "resp_1", model: "gpt-5", output_text: WORD, usage };
const message = {
  id: "msg_1",
  type: "message",
  model: "claude-sonnet-4-5",
  content: [{ text: WORD }],
  usage,
};
const candidate = (more: object, text: string) => ({
  candidates: [{ content: { role: "model", parts: [{ text }] }, ...more }],
  usageMetadata: { promptTokenCount: 20, candidatesTokenCount: CHUNKS },
  modelVersion: "gemini-2.5-pro",
});
const messages = (texts: string[]) => texts.map((content) => ({ role: "user", content }));

export const wires: Record<FormatName, Wire> = {
  "openai-chat": {
    model: "gpt-5",
    path: () => "/v1/chat/completions",
    request: (texts, stream) => ({ model: "gpt-5", messages: messages(texts), ...(stream && { stream }) }),
    opening: [],
    chunk: { ...chat, choices: [{ index: 0, delta: { content: WORD }, finish_reason: null }] },
    closing: [{ ...chat, choices: [], usage: chatUsage }, "[DONE]"],
    whole: {
      ...chat,
      object: "chat.completion",
      choices: [{ index: 0, message: { role: "assistant", content: WORD }, finish_reason: "stop" }],
      usage: chatUsage,
    },
  },
  "openai-responses": {
    model: "gpt-5",
    path: () => "/v1/responses",
    request: (texts, stream) => ({ model: "gpt-5", input: messages(texts), stream }),
    opening: [{ type: "response.created", response: { id: "resp_1" } }],
    chunk: { type: "response.output_text.delta", item_id: "msg_1", output_index: 0, delta: WORD },
    closing: [{ type: "response.completed", response: { ...response, output_text: "" } }],
    whole: response,
  },
  "anthropic-messages": {
    model: message.model,
    path: () => "/v1/messages",
    request: (texts, stream) => ({
      model: message.model,
      max_tokens: 32_000,
      messages: messages(texts),
      stream,
    }),
    opening: [{ type: "message_start", message: { ...message, content: [] } }],
    chunk: { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: WORD } },
    closing: [{ type: "message_delta", delta: { stop_reason: "end_turn" }, usage }, { type: "message_stop" }],
    whole: message,
  },
  "google-generate": {
    model: "gemini-2.5-pro",
    path: (stream) =>
      `/v1beta/models/gemini-2.5-pro:${stream ? "streamGenerateContent?alt=sse" : "generateContent"}`,
    request: (texts) => ({ contents: texts.map((text) => ({ role: "user", parts: [{ text }] })) }),
    opening: [],
    chunk: candidate({}, WORD),
    closing: [candidate({ finishReason: "STOP" }, "")],
    whole: candidate({ finishReason: "STOP" }, WORD),
  },
};

/** A conversation about code: quotes, escapes and some text outside ASCII, in messages of about 2 KB. */
const MESSAGE = `${'  if (name === "total") return items.map((item) => item.price * rate);\n'.repeat(26)}// → café\n`;

/** The first message tells the mock provider what to do, since every gateway passes that on. */
export function requestBody(format: FormatName, workload: Workload): Buffer {
  const count = workload === "small" ? 0 : workload === "large" ? 1050 : 103;
  const texts = [`@${workload}`, ...Array.from({ length: count }, () => MESSAGE)];
  return Buffer.from(JSON.stringify(wires[format].request(texts, workload !== "small")));
}
