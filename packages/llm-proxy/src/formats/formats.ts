import type { IncomingMessage } from "node:http";
import type { FormatName } from "../format-names.ts";
import { anthropicMessages } from "./anthropic-messages.ts";
import type { Format } from "./format.ts";
import { googleGenerate } from "./google-generate.ts";
import { openaiChat } from "./openai-chat.ts";
import { openaiResponses } from "./openai-responses.ts";

export const formats: Record<FormatName, Format> = {
  "openai-chat": openaiChat,
  "openai-responses": openaiResponses,
  "anthropic-messages": anthropicMessages,
  "google-generate": googleGenerate,
};

/** Which error shape a caller with no session expects. */
export function guessFormat({ headers, url = "" }: IncomingMessage): Format {
  if (url.startsWith("/v1/messages") || headers["anthropic-version"]) return anthropicMessages;
  return /^\/v1beta\/|:\w*generateContent/i.test(url) || headers["x-goog-api-key"]
    ? googleGenerate
    : openaiChat;
}
