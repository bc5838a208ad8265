import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";
import type { Format } from "../src/index.ts";

interface Heard {
  text: string;
  calls: { name: string | undefined; input: unknown }[];
  /** In the vendor's own words. */
  stop: unknown;
  usage: unknown;
}

/** One vendor's SDK behind a shape that all tests can use. */
export interface Vendor {
  ask(options: { stream: boolean; limit?: number; onText?: (text: string) => void }): Promise<Heard>;
  listModels(): Promise<string[]>;
  countTokens?(): Promise<number | undefined>;
}

const model = "some-model";
const prompt = 'Say "hi"';
const messages = [{ role: "user" as const, content: prompt }];

export const vendors: Record<Format, (baseURL: string, apiKey: string) => Vendor> = {
  "openai-chat": (baseURL, apiKey) => {
    const client = new OpenAI({ baseURL, apiKey, maxRetries: 0 });
    return {
      async ask({ stream, limit, onText = () => {} }) {
        const body = { model, messages, max_completion_tokens: limit };
        const { choices, usage } = stream
          ? await client.chat.completions
              .stream({ ...body, stream_options: { include_usage: true } })
              .on("content", onText)
              .finalChatCompletion()
          : await client.chat.completions.create(body);
        const { message, finish_reason } = choices[0]!;
        const calls = (message.tool_calls ?? []).filter((call) => call.type === "function");
        return {
          text: message.content ?? "",
          calls: calls.map((call) => ({
            name: call.function.name,
            input: JSON.parse(call.function.arguments),
          })),
          stop: finish_reason,
          usage,
        };
      },
      listModels: async () => (await client.models.list()).data.map(({ id }) => id),
    };
  },

  "openai-responses": (baseURL, apiKey) => {
    const client = new OpenAI({ baseURL, apiKey, maxRetries: 0 });
    return {
      async ask({ stream, limit, onText }) {
        const body = { model, input: prompt, max_output_tokens: limit };
        const response: OpenAI.Responses.Response = stream
          ? await client.responses
              .stream(body)
              .on("response.output_text.delta", ({ delta }) => onText?.(delta))
              .finalResponse()
          : await client.responses.create(body);
        const parts = response.output.flatMap((item) => (item.type === "message" ? item.content : []));
        const calls = response.output.filter((item) => item.type === "function_call");
        return {
          text: parts.map((part) => (part.type === "output_text" ? part.text : "")).join(""),
          calls: calls.map((call) => ({ name: call.name, input: JSON.parse(call.arguments) })),
          stop: response.status,
          usage: response.usage,
        };
      },
      listModels: async () => [
        (await client.models.retrieve("a")).id,
        (await client.models.retrieve("b")).id,
      ],
      countTokens: async () =>
        (await client.responses.inputTokens.count({ model, input: prompt })).input_tokens,
    };
  },

  "anthropic-messages": (baseURL, apiKey) => {
    const client = new Anthropic({ baseURL, apiKey, maxRetries: 0 });
    return {
      async ask({ stream, limit = 4096, onText = () => {} }) {
        const body = { model, messages, max_tokens: limit };
        const { content, stop_reason, usage } = stream
          ? await client.messages.stream(body).on("text", onText).finalMessage()
          : await client.messages.create(body);
        return {
          text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
          calls: content
            .filter((block) => block.type === "tool_use")
            .map(({ name, input }) => ({ name, input })),
          stop: stop_reason,
          usage,
        };
      },
      listModels: async () => (await client.models.list()).data.map(({ id }) => id),
      countTokens: async () => (await client.messages.countTokens({ model, messages })).input_tokens,
    };
  },

  "google-generate": (baseUrl, apiKey) => {
    const { models } = new GoogleGenAI({ apiKey, httpOptions: { baseUrl } });
    return {
      async ask({ stream, limit, onText }) {
        const body = { model, contents: prompt, config: { maxOutputTokens: limit } };
        const chunks = stream
          ? await models.generateContentStream(body)
          : [await models.generateContent(body)];
        const heard: Heard = { text: "", calls: [], stop: undefined, usage: undefined };
        for await (const { candidates, usageMetadata } of chunks) {
          for (const { text, thought, functionCall } of candidates?.[0]?.content?.parts ?? []) {
            if (functionCall) heard.calls.push({ name: functionCall.name, input: functionCall.args });
            if (!text || thought) continue;
            heard.text += text;
            onText?.(text);
          }
          Object.assign(heard, { stop: candidates?.[0]?.finishReason, usage: usageMetadata });
        }
        return heard;
      },
      listModels: async () => (await models.list()).page.map(({ displayName }) => displayName ?? ""),
      countTokens: async () => (await models.countTokens({ model, contents: prompt })).totalTokens,
    };
  },
};
