import { readCount } from "../json/parse-request.ts";
import { asObject, asObjects, asText, type Json } from "../json/values.ts";
import type { Format } from "./format.ts";
import type { ModelRequest } from "./model-request.ts";
import { authorize, errorBody, readSharedFields, readUsage, routeAmong } from "./openai-shared.ts";
import { readError } from "./read-error.ts";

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
      if (type !== "function" && type !== "custom") request.providerTools.add(asText(type) ?? "unknown");
    }
    for (const message of asObjects(json.messages)) {
      request.addStored(asObject(message.audio).id);
      for (const part of asObjects(message.content)) readPart(part, request);
    }
    return request;
  },

  patchRequest(json, outputLimit, provider) {
    const patch: Record<string, unknown> = {};
    if (json.stream && asObject(json.stream_options).include_usage !== true) {
      patch.stream_options = { include_usage: true };
    }
    if (outputLimit !== undefined) {
      const given = LIMITS.filter((name) => json[name] != null);
      if (provider.legacyMaxTokens) given.push("max_tokens");
      for (const name of given.length > 0 ? given : ["max_completion_tokens"]) {
        patch[name] = Math.min(outputLimit, readCount(json, name) || Infinity);
      }
    }
    return Object.keys(patch).length > 0 ? patch : undefined;
  },
  safeOutputLimit: 16_384,

  notableEvent: /"(?:usage|error|finish_reason)":\s*[{"]/,
  textField: /"(?:content|reasoning|reasoning_content|arguments|refusal)":\s*"/,

  readAnswer(json, answer) {
    answer.model = asText(json.model) ?? answer.model;
    answer.tier = asText(json.service_tier) ?? answer.tier;
    answer.usage = readUsage(json.usage, "prompt_tokens", "completion_tokens") ?? answer.usage;
    answer.error ??= readError(json.error);
    const choices = asObjects(json.choices);
    answer.finished ||=
      choices.some((choice) => choice.finish_reason) || (choices.length === 0 && !!json.usage);
  },
  meteredTool: /^url_input$/,

  outOfFundsStatus: 402,
  errorBody,
};

function readPart(part: Json, request: ModelRequest): void {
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
