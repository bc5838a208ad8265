import { readCount } from "../json/parse-request.ts";
import { asObject, asObjects, asText, type Json } from "../json/values.ts";
import type { Provider } from "../provider.ts";
import type { Format } from "./format.ts";
import type { ModelRequest } from "./model-request.ts";
import {
  authorize,
  errorBody,
  pinTier,
  readCacheLifetime,
  readSharedAnswer,
  readSharedFields,
  routeAmong,
} from "./openai-shared.ts";

const LIMITS = ["max_completion_tokens", "max_tokens"];

export const openaiChat: Format = {
  route: routeAmong(new Map([["/v1/chat/completions", "generate"]])),
  authorize,

  readRequest(json) {
    const request = readSharedFields(json);
    // Servers differ in which of the two wins, and some read 0 as no limit.
    request.outputLimit = Math.max(...LIMITS.map((name) => readCount(json, name) ?? 0)) || undefined;
    request.choices = readCount(json, "n") || 1;
    request.addToolIf(json.web_search_options, "web_search");
    for (const { type = "function" } of asObjects(json.tools)) {
      if (type !== "function" && type !== "custom") request.addTool(asText(type) ?? "unknown");
    }
    for (const message of asObjects(json.messages)) {
      request.addStored(asObject(message.audio).id);
      request.addCacheControl(message);
      for (const part of asObjects(message.content)) readPart(part, request);
    }
    return request;
  },

  patchRequest(json, outputLimit, provider) {
    const patch: Record<string, unknown> = { ...pinTier(json, provider) };
    if (json.stream && asObject(json.stream_options).include_usage !== true) {
      patch.stream_options = { include_usage: true };
    }
    if (outputLimit !== undefined) {
      const given = LIMITS.filter((name) => json[name] != null);
      if (provider.legacyMaxTokens) given.push("max_tokens");
      for (const name of given.length > 0 ? given : [nameLimit(json, provider)]) {
        patch[name] = Math.min(outputLimit, readCount(json, name) || Infinity);
      }
    }
    return Object.keys(patch).length > 0 ? patch : undefined;
  },
  safeOutputLimit: 16_384,

  notableEvent: /"(?:usage|error|finish_reason)":\s*[{"]/,
  textField: /"(?:content|reasoning|reasoning_content|arguments|refusal)":\s*"/,

  readAnswer(json, answer) {
    readSharedAnswer(json, answer, "prompt_tokens", "completion_tokens");
    const choices = asObjects(json.choices);
    answer.finished ||=
      choices.some((choice) => choice.finish_reason) || (choices.length === 0 && !!json.usage);
  },
  meteredTool: /^url_input$/,

  outOfFundsStatus: 402,
  errorBody,
};

/** OpenAI's own models refuse the older name, and many other servers silently ignore the newer. */
function nameLimit({ model }: Json, { baseUrl }: Provider): string {
  const isOpenAi = /^(?:ft:)?(?:gpt-\d|o\d)/.test(String(model)) || /\.(?:openai|azure)\.com\//.test(baseUrl);
  return isOpenAi ? "max_completion_tokens" : "max_tokens";
}

function readPart(part: Json, request: ModelRequest): void {
  request.addCacheControl(part);
  readCacheLifetime(part.prompt_cache_breakpoint, request);
  for (const field of ["image_url", "video_url", "audio_url"]) {
    request.addUrl(asObject(part[field]).url ?? part[field], field === "image_url");
  }
  if (part.input_audio != null) request.addInline(asObject(part.input_audio).data, false);
  const { file_id, file_data } = asObject(part.file);
  request.addStored(file_id);
  // OpenRouter also takes a URL here.
  if (/^\s*https?:/i.test(asText(file_data) ?? "")) request.addUrl(file_data, false);
  else if (file_data != null) request.addInline(file_data, false);
}
