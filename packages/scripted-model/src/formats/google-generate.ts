import type { Answer } from "../prepare-answer.ts";
import type { Usage } from "../types.ts";
import type { Adapter } from "./adapter.ts";

const statuses: Record<number, string> = {
  401: "UNAUTHENTICATED",
  403: "PERMISSION_DENIED",
  404: "NOT_FOUND",
  429: "RESOURCE_EXHAUSTED",
  503: "UNAVAILABLE",
};

export const googleGenerate: Adapter = {
  basePath: "",
  hasKey: (headers, key) => headers["x-goog-api-key"] === key,
  readOutputLimit: (body) =>
    (body.generationConfig as { maxOutputTokens?: unknown } | null | undefined)?.maxOutputTokens,

  body(answer) {
    const join = (chunks: string[]) => (chunks.length > 0 ? [chunks.join("")] : []);
    return finish(
      answer,
      listParts({ ...answer, reasoning: join(answer.reasoning), text: join(answer.text) }),
    );
  },

  *events(answer) {
    const usageSoFar = answer.usage && { ...answer.usage, outputTokens: 0, reasoningTokens: 0 };
    for (const part of listParts(answer)) yield { data: respond(answer, [part], usageSoFar), chunk: true };
    yield { data: finish(answer, [{ text: "" }]) };
  },

  error: ({ status, message, code }) => ({
    error: {
      code: status,
      message,
      status: code ?? statuses[status] ?? (status >= 500 ? "INTERNAL" : "INVALID_ARGUMENT"),
    },
  }),
  model: (id) => ({
    name: `models/${id}`,
    displayName: id,
    supportedGenerationMethods: ["generateContent", "countTokens"],
  }),
  modelList: (models) => ({ models }),
  tokenCount: (tokens) => ({ totalTokens: tokens }),
};

function listParts({ reasoning, text, toolCalls }: Answer): object[] {
  return [
    ...reasoning.map((chunk) => ({ text: chunk, thought: true })),
    ...text.map((chunk) => ({ text: chunk })),
    ...toolCalls.map(({ id, name, input }) => ({ functionCall: { id, name, args: input } })),
  ];
}

function finish(answer: Answer, parts: object[]) {
  return respond(answer, parts, answer.usage, answer.stop === "limit" ? "MAX_TOKENS" : "STOP");
}

function respond({ id, model }: Answer, parts: object[], usage: Usage | undefined, finishReason?: string) {
  return {
    candidates: [{ index: 0, content: { role: "model", parts }, finishReason }],
    usageMetadata: usage && convertUsage(usage),
    modelVersion: model,
    responseId: id,
  };
}

// Google counts thoughts beside the output, not inside it, and has no count of cache writes.
function convertUsage(usage: Usage) {
  return {
    promptTokenCount: usage.inputTokens,
    cachedContentTokenCount: usage.cachedTokens,
    candidatesTokenCount: usage.outputTokens - usage.reasoningTokens,
    thoughtsTokenCount: usage.reasoningTokens,
    totalTokenCount: usage.inputTokens + usage.outputTokens,
  };
}
