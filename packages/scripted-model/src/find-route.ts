import type { IncomingMessage } from "node:http";
import type { Format } from "./types.ts";

export interface Route {
  format: Format;
  action: "generate" | "count" | "models" | "unknown";
  /** Set where the path says it. */
  model?: string;
  stream?: boolean;
}

const fixedRoutes: Record<string, Route> = {
  "POST /v1/chat/completions": { format: "openai-chat", action: "generate" },
  "POST /v1/responses": { format: "openai-responses", action: "generate" },
  "POST /v1/responses/input_tokens": { format: "openai-responses", action: "count" },
  "POST /v1/messages": { format: "anthropic-messages", action: "generate" },
  "POST /v1/messages/count_tokens": { format: "anthropic-messages", action: "count" },
};
const googleRoute = /^POST \/v1(?:beta)?\/models\/(.+):(generateContent|streamGenerateContent|countTokens)$/;
const modelsRoute = /^GET \/v1(?:beta)?\/models(?:\/(.+))?$/;

export function findRoute(incoming: IncomingMessage): Route {
  const line = `${incoming.method} ${incoming.url?.split("?")[0]}`;
  const fixed = fixedRoutes[line];
  if (fixed) return fixed;
  const [, model, verb] = googleRoute.exec(line) ?? [];
  if (verb) {
    const action = verb === "countTokens" ? "count" : "generate";
    return { format: "google-generate", action, model, stream: verb === "streamGenerateContent" };
  }
  const listing = modelsRoute.exec(line);
  return { format: guessFormat(incoming), action: listing ? "models" : "unknown", model: listing?.[1] };
}

// All three vendors list their models at /v1/models.
function guessFormat({ headers, url }: IncomingMessage): Format {
  if (headers["anthropic-version"]) return "anthropic-messages";
  return headers["x-goog-api-key"] || url?.startsWith("/v1beta/") ? "google-generate" : "openai-chat";
}
