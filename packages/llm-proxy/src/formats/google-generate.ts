import { Rejection } from "../call/rejection.ts";
import { patchJson } from "../json/edit.ts";
import { readCount, rejectLookalikes } from "../json/parse-request.ts";
import { asCount, asObject, asObjects, asText, isObject, type Json } from "../json/values.ts";
import type { Format, Usage } from "./format.ts";
import { BUILT_IN_TOOL_TOKENS, ModelRequest, TOOL_PROMPT_TOKENS } from "./model-request.ts";
import { readError } from "./read-error.ts";

const ROUTE =
  /^\/v1(?:beta)?\/models(?:\/(\w[\w.-]*)(?::(generateContent|streamGenerateContent|countTokens))?)?$/;
const STATUSES: Record<number, string> = {
  400: "INVALID_ARGUMENT",
  401: "UNAUTHENTICATED",
  402: "FAILED_PRECONDITION",
  403: "PERMISSION_DENIED",
  404: "NOT_FOUND",
  413: "INVALID_ARGUMENT",
  429: "RESOURCE_EXHAUSTED",
};

export const googleGenerate: Format = {
  route(method, path) {
    const [matched, model, action] = ROUTE.exec(path) ?? [];
    if (!matched || method !== (action ? "POST" : "GET")) return undefined;
    return { kind: !action ? "list" : action === "countTokens" ? "count" : "generate", path, model };
  },
  authorize: (key) => ({ "x-goog-api-key": key }),

  readRequest(json, route) {
    const request = new ModelRequest(route.model);
    request.stream = route.path.endsWith(":streamGenerateContent");
    const config = asObject(field(json, "generationConfig"));
    if (Array.isArray(field(json, "generationConfig"))) {
      throw new Rejection("malformed", "generationConfig must be an object.");
    }
    rejectLookalikes(config);
    request.outputLimit = readCount(config, spell(config, "maxOutputTokens")) || undefined;
    request.choices = readCount(config, spell(config, "candidateCount")) || 1;
    request.tier = asText(field(json, "serviceTier"))?.toLowerCase();
    // It stands for all that the model has written so far.
    if (field(json, "continuationToken") != null) request.addInline("", false);
    readInput(json, request);
    readInput(asObject(field(json, "generateContentRequest")), request);
    return request;
  },

  patchRequest(json, outputLimit) {
    if (outputLimit === undefined) return undefined;
    const name = spell(json, "generationConfig");
    return { [name]: { [spell(asObject(json[name]), "maxOutputTokens")]: outputLimit } };
  },
  safeOutputLimit: 65_535,

  countRequest: (body, { path, model }) => ({
    path: path.replace(/:\w+$/, ":countTokens"),
    pieces: [
      Buffer.from('{"generateContentRequest":'),
      ...patchJson(body, { model: `models/${model}` }),
      Buffer.from("}"),
    ],
    field: "totalTokens",
  }),

  // Every chunk has usage, as a running total, so only the latest has to be read.
  notableEvent: /"(?:finishReason|blockReason|error|webSearchQueries)":/,
  textField: /"text":\s*"/,

  readAnswer(json, answer) {
    answer.model = asText(json.modelVersion)?.replace(/^models\//, "") ?? answer.model;
    answer.error ??= readError(json.error);
    const candidates = asObjects(json.candidates);
    answer.finished ||=
      candidates.some((one) => one.finishReason) || !!asObject(json.promptFeedback).blockReason;
    const searches = countSearches(candidates, answer.model) || (answer.usage?.web_searches ?? 0);
    if (isObject(json.usageMetadata)) {
      answer.usage = readUsage(json.usageMetadata);
      answer.tier = asText(json.usageMetadata.serviceTier)?.toLowerCase() ?? answer.tier;
    }
    if (answer.usage) answer.usage.web_searches = searches;
  },
  meteredTool: /^(?:url_input|urlContext|codeExecution|mcpServers)$/,

  outOfFundsStatus: 402,
  errorBody: ({ status, message }) => ({
    error: { code: status, message, status: STATUSES[status] ?? "UNAVAILABLE" },
  }),
};

const snakeCases = new Map<string, string>();

/** The API takes each name in camelCase or in snake_case. This is the one that the object uses. */
function spell(object: Json, name: string): string {
  let snakeCase = snakeCases.get(name);
  if (!snakeCase) snakeCases.set(name, (snakeCase = name.replace(/[A-Z]/g, "_$&").toLowerCase()));
  if (!(snakeCase in object)) return name;
  rejectLookalikes(object);
  return snakeCase;
}

function field(object: Json, name: string): unknown {
  return object[spell(object, name)];
}

function readInput(json: Json, request: ModelRequest): void {
  request.addStored(field(json, "cachedContent"));
  for (const [spelling, settings] of asObjects(json.tools).flatMap((tool) => Object.entries(tool))) {
    const name = spelling.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    if (name === "functionDeclarations") request.hiddenTokens ||= TOOL_PROMPT_TOKENS;
    else if (name === "computerUse") request.hiddenTokens += BUILT_IN_TOOL_TOKENS;
    else request.addToolIf(settings, name);
  }
  for (const content of [...asObjects(json.contents), ...asObjects(field(json, "systemInstruction"))]) {
    readParts(content.parts, request);
  }
}

function readParts(parts: unknown, request: ModelRequest): void {
  for (const part of asObjects(parts)) {
    for (const inline of asObjects(field(part, "inlineData"))) {
      request.addInline(inline.data, asText(field(inline, "mimeType"))?.startsWith("image/") ?? false);
    }
    for (const file of asObjects(field(part, "fileData"))) {
      const uri = field(file, "fileUri");
      if (/^https?:\/\/(?!generativelanguage\.)/i.test(asText(uri) ?? "")) request.addUrl(uri, false);
      else request.addStored(uri);
    }
    for (const result of asObjects(field(part, "functionResponse"))) readParts(result.parts, request);
  }
}

/** Up to Gemini 2.5 a grounded prompt is billed once. Later models bill each distinct query. */
function countSearches(candidates: Json[], model = ""): number {
  const queries = candidates.flatMap((one) => asObject(one.groundingMetadata).webSearchQueries ?? []);
  const count = new Set(queries.filter(Boolean)).size;
  return /^gemini-[12]\./.test(model) ? Math.min(count, 1) : count;
}

function readUsage(usage: Json): Usage {
  const tokensOf = (details: unknown, modality: string) =>
    asCount(asObjects(details).find((detail) => detail.modality === modality)?.tokenCount);
  const inputOf = (modality: string) =>
    tokensOf(usage.promptTokensDetails, modality) + tokensOf(usage.toolUsePromptTokensDetails, modality);
  return {
    input_tokens: asCount(usage.promptTokenCount) + asCount(usage.toolUsePromptTokenCount),
    cache_read_tokens: asCount(usage.cachedContentTokenCount),
    input_audio_tokens: inputOf("AUDIO"),
    input_image_tokens: inputOf("IMAGE") + inputOf("DOCUMENT"),
    input_video_tokens: inputOf("VIDEO"),
    cache_audio_read_tokens: tokensOf(usage.cacheTokensDetails, "AUDIO"),
    output_tokens: asCount(usage.candidatesTokenCount) + asCount(usage.thoughtsTokenCount),
    output_audio_tokens: tokensOf(usage.candidatesTokensDetails, "AUDIO"),
    output_image_tokens: tokensOf(usage.candidatesTokensDetails, "IMAGE"),
    output_video_tokens: tokensOf(usage.candidatesTokensDetails, "VIDEO"),
  };
}
