import { Rejection } from "../call/rejection.ts";
import { pickJson } from "../json/edit.ts";
import { readCount, readFlag } from "../json/parse-request.ts";
import { asCount, asObject, asObjects, asText, isObject, type Json } from "../json/values.ts";
import type { Answer, Format } from "./format.ts";
import { BUILT_IN_TOOL_TOKENS, TOOL_PROMPT_TOKENS, type ModelRequest } from "./model-request.ts";
import {
  authorize,
  errorBody,
  pinTier,
  readCacheLifetime,
  readSharedAnswer,
  readSharedFields,
  routeAmong,
} from "./openai-shared.ts";
import { readError } from "./read-error.ts";

const BUILT_IN_CLIENT_TOOL = /^(?:local_shell|apply_patch|computer|computer_use_preview|clock)$/;
const LAST_EVENT = /^response\.(?:completed|incomplete|failed)$/;
const COUNTED = ["model", "input", "instructions", "tools", "tool_choice", "text", "reasoning"];

export const openaiResponses: Format = {
  route: routeAmong(
    new Map([
      ["/v1/responses", "generate"],
      ["/v1/responses/compact", "generate"],
      ["/v1/responses/input_tokens", "count"],
    ]),
  ),
  authorize,

  readRequest(json, route) {
    if (readFlag(json, "background")) {
      throw new Rejection("malformed", "A background response cannot be metered. Leave out `background`.");
    }
    const request = readSharedFields(json);
    request.outputLimit = readCount(json, "max_output_tokens") || undefined;
    if (asObjects(json.context_management).length > 0) request.passes = 2;
    // Compaction takes no output limit.
    request.ignoresLimit = route.path === "/responses/compact" || request.passes > 1;
    for (const id of [json.previous_response_id, json.conversation, json.prompt]) request.addStored(id);
    readTools(json.tools, request);
    for (const item of asObjects(json.input)) readItem(item, request);
    return request;
  },

  patchRequest(json, outputLimit, provider) {
    const tier = pinTier(json, provider);
    return outputLimit ? { ...tier, max_output_tokens: outputLimit } : tier;
  },
  safeOutputLimit: 100_000,

  countRequest: (body) => ({
    path: "/responses/input_tokens",
    pieces: pickJson(body, COUNTED),
    field: "input_tokens",
  }),

  notableEvent: /"type":\s*"(?:error|response\.(?:created|completed|incomplete|failed))"|"error":\s*[{"]/,
  textField: /"delta":\s*"/,

  readAnswer(json, answer) {
    const type = asText(json.type);
    answer.error ??= readError(json.error ?? (type === "error" && json));
    readResponse(type ? asObject(json.response) : json, answer);
    if (type === "response.failed") answer.error ??= "The response failed.";
    if (type && LAST_EVENT.test(type)) answer.finished = answer.ended = true;
  },
  meteredTool: /^(?:url_input|mcp|web_search|file_search|tool_search)/,

  // Codex retries a 402, but not a 429 that says insufficient_quota.
  outOfFundsStatus: 429,
  errorBody,
};

/** Tools nest: in namespaces, and in the updates that change them in mid-conversation. */
function readTools(tools: unknown, request: ModelRequest): void {
  for (const tool of asObjects(tools)) {
    const type = asText(tool.type) ?? "";
    for (const field of ["tools", "definition", "add", "replace"]) readTools(tool[field], request);
    if (/^(?:|function|custom|namespace)$/.test(type)) continue;
    if (tool.execution === "client") continue;
    if (BUILT_IN_CLIENT_TOOL.test(type) || (type === "shell" && runsLocally(tool))) {
      request.hiddenTokens += BUILT_IN_TOOL_TOKENS;
    } else request.addTool(type);
  }
}

function runsLocally({ environment }: Json): boolean {
  return environment == null || asObject(environment).type === "local";
}

function readItem(item: Json, request: ModelRequest): void {
  // A reference may leave out its type.
  if (item.type === "item_reference" || (item.type == null && item.role == null)) request.addStored(item.id);
  if (item.tools != null && item.type !== "mcp_list_tools") {
    request.hiddenTokens ||= TOOL_PROMPT_TOKENS;
    readTools(item.tools, request);
  }
  if (item.type === "compaction") request.skipsInput = true;
  if (item.type === "compaction_trigger") request.ignoresLimit = true;
  if (item.type === "image_generation_call") request.addInline(item.result, true);
  request.addStored(item.file_id);
  readParts(item.content, request);
  readParts(item.output, request);
}

function readParts(parts: unknown, request: ModelRequest): void {
  for (const part of asObjects(parts)) {
    readCacheLifetime(part.prompt_cache_breakpoint, request);
    request.addStored(part.file_id);
    request.addUrl(part.image_url, true);
    request.addUrl(part.file_url, false);
    request.addUrl(part.audio_url, false);
    request.addUrl(part.video_url, false);
    if (part.file_data != null) request.addInline(part.file_data, false);
    // What the agent has read of a video.
    if (part.frames != null) readParts(part.frames, request);
    if (part.audio != null) readParts(part.audio, request);
  }
}

function readResponse(response: Json, answer: Answer): void {
  readSharedAnswer(response, answer, "input_tokens", "output_tokens");
  if (!isObject(response.usage)) return;
  const output = asObjects(response.output);
  // Opening a page, or finding text in it, has no fee.
  const isSearch = ({ type, action }: Json) =>
    type === "web_search_call" && (asObject(action).type ?? "search") === "search";
  answer.usage!.web_searches =
    asCount(asObject(asObject(response.tool_usage).web_search).num_requests) ||
    output.filter(isSearch).length;
  answer.usage!.storage_searches = output.filter(({ type }) => type === "file_search_call").length;
  answer.ids = [response, ...output].flatMap(({ id }) => asText(id) ?? []);
}
