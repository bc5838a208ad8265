import type { Adapter } from "./adapter.ts";

const codes: Record<number, string> = { 401: "invalid_api_key", 429: "rate_limit_exceeded" };

/** What chat and Responses have in common. */
export const openai: Omit<Adapter, "readOutputLimit" | "body" | "events"> = {
  basePath: "/v1",
  hasKey: (headers, key) => headers.authorization === `Bearer ${key}`,
  error: ({ status, message, code }) => ({
    error: {
      message,
      type: status >= 500 ? "server_error" : "invalid_request_error",
      param: null,
      code: code ?? codes[status] ?? null,
    },
  }),
  model: (id) => ({ id, object: "model", created: 0, owned_by: "scripted-model" }),
  modelList: (data) => ({ object: "list", data }),
  tokenCount: (tokens) => ({ object: "response.input_tokens", input_tokens: tokens }),
};
