import { Rejection } from "../call/rejection.ts";
import { pickJson } from "../json/edit.ts";
import { readCount, readFlag } from "../json/parse-request.ts";
import { asCount, asObject, asObjects, asText, isObject, type Json } from "../json/values.ts";
import { MODEL_LIST, type Answer, type Extra, type Format, type Usage } from "./format.ts";
import { BUILT_IN_TOOL_TOKENS, ModelRequest, TOOL_PROMPT_TOKENS } from "./model-request.ts";
import { readError } from "./read-error.ts";

const LIST = new RegExp(`^/v1${MODEL_LIST}$`);
const COUNT_PATH = "/v1/messages/count_tokens";
const COUNTED = [
  "model",
  "messages",
  "system",
  "tools",
  "tool_choice",
  "thinking",
  "output_config",
  "output_format",
];
const BUILT_IN_CLIENT_TOOL =
  /^(?:bash|text_editor|computer|computer_toolset|browser_toolset|memory|wait)_\d+$/;
const LEAST_THINKING = 1024;
/** The categories in which a refusal before any output is not billed. */
const FREE_REFUSALS = new Set<unknown>([null, "cyber", "cryptanalysis", "general_harms"]);
const PLAIN_SETTING = /^(?:standard|global|not_available)$/;
const ERROR_TYPES: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  402: "billing_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
};

export const anthropicMessages: Format = {
  route(method, path) {
    if (method === "GET" && LIST.test(path)) return { kind: "list", path };
    if (method === "POST" && path === "/v1/messages") return { kind: "generate", path };
    return method === "POST" && path === COUNT_PATH ? { kind: "count", path } : undefined;
  },
  authorize: (key) => ({ "x-api-key": key }),

  readRequest(json, route) {
    const request = new ModelRequest(json.model);
    request.stream = readFlag(json, "stream");
    request.tier = readTier(json.speed, json.inference_geo);
    if (json.inference_geo == null) request.dearestTier = "us";
    request.outputLimit = readCount(json, "max_tokens");
    if (route.kind === "generate" && request.outputLimit === undefined) {
      throw new Rejection("malformed", "max_tokens is required.");
    }
    if (readThinkingBudget(json)) request.leastOutput = LEAST_THINKING + 256;
    const edits = asObjects(asObject(json.context_management).edits);
    const hasEdit = (name: string) => edits.some(({ type }) => asText(type)?.startsWith(name));
    if (hasEdit("compact")) request.passes = 2;
    request.skipsInput = hasEdit("clear_tool_uses");
    request.addToolIf(json.mcp_servers, "mcp");
    request.addToolIf(json.container, "container");
    request.addToolIf(json.fallbacks, "fallbacks");
    request.addStored(asObject(json.thread).previous_message_id);
    request.addCacheControl(json);
    if (json.tools != null) request.hiddenTokens = TOOL_PROMPT_TOKENS;
    for (const tool of asObjects(json.tools)) readTool(tool, request);
    readBlocks(json.system, request);
    readBlocks(json.messages, request);
    return request;
  },

  patchRequest(json, outputLimit) {
    if (outputLimit === undefined) return undefined;
    // The API wants the thinking budget below max_tokens, and the answer needs a share too. Each change of it
    // empties the prompt cache, so it moves in powers of two.
    const thinking = Math.max(LEAST_THINKING, 2 ** Math.floor(Math.log2(outputLimit * 0.75)));
    const lowersThinking = (readThinkingBudget(json) ?? 0) > thinking;
    return { max_tokens: outputLimit, ...(lowersThinking && { thinking: { budget_tokens: thinking } }) };
  },
  safeOutputLimit: Infinity,

  countRequest: (body) => ({
    path: COUNT_PATH,
    pieces: pickJson(body, COUNTED),
    field: "input_tokens",
  }),

  notableEvent: /"type":\s*"(?:error|message_(?:start|delta|stop))"/,
  textField: /"(?:text|thinking|partial_json)":\s*"/,

  readAnswer(json, answer) {
    answer.error ??= readError(json.error);
    if (json.type === "message_stop") answer.finished = answer.ended = true;
    const message = json.type === "message_start" ? asObject(json.message) : json;
    answer.model = asText(message.model) ?? answer.model;
    if (typeof message.id === "string") answer.ids = [message.id];
    if (isObject(message.usage)) mergeUsage(message.usage, answer);
    const { stop_reason, stop_details } = asObject(json.delta ?? json);
    if (!stop_reason || !isObject(json.usage)) return;
    answer.finished = true;
    answer.isFree =
      stop_reason === "refusal" &&
      answer.usage?.output_tokens === 0 &&
      FREE_REFUSALS.has(asObject(stop_details).category);
  },
  meteredTool: /^(?:url_input|mcp|web_search|web_fetch|tool_search|advisor|fallbacks)/,

  outOfFundsStatus: 402,
  errorBody: ({ status, message }) => ({
    type: "error",
    error: { type: ERROR_TYPES[status] ?? "api_error", message },
    request_id: null,
  }),
};

function readThinkingBudget(json: Json): number | undefined {
  return readCount(asObject(json.thinking), "budget_tokens");
}

function readTool(tool: Json, request: ModelRequest): void {
  request.addCacheControl(tool);
  const type = asText(tool.type ?? "custom") ?? "unknown";
  if (BUILT_IN_CLIENT_TOOL.test(type)) request.hiddenTokens += BUILT_IN_TOOL_TOKENS;
  else if (type !== "custom") request.addTool(type === "mcp_toolset" ? "mcp" : type);
}

/** Messages, tool results and documents all hold their blocks in `content`. */
function readBlocks(blocks: unknown, request: ModelRequest): void {
  for (const block of asObjects(blocks)) {
    request.addCacheControl(block);
    if (block.type === "compaction") request.skipsInput = true;
    const source = asObject(block.source);
    request.addStored(source.file_id ?? block.file_id);
    request.addUrl(source.url, block.type === "image");
    if (source.type === "base64") request.addInline(source.data, block.type === "image");
    for (const tool of asObjects(asObject(block.tool).definition)) readTool(tool, request);
    readBlocks(block.content, request);
    readBlocks(source.content, request);
  }
}

/** Speed, priority and the place of inference each change the price. */
function readTier(...settings: unknown[]): string | undefined {
  return settings.map(asText).find((setting) => setting && !PLAIN_SETTING.test(setting));
}

/** Each report is a running total, and leaves out or nulls what has not changed. */
function mergeUsage(report: Json, answer: Answer): void {
  const changed = Object.entries(report).filter(([, value]) => value != null);
  const usage = (answer.rawUsage = { ...answer.rawUsage, ...Object.fromEntries(changed) });
  answer.usage = readUsage(usage);
  answer.tier =
    readTier(usage.speed, usage.service_tier, usage.inference_geo) ?? (usage.speed ? "standard" : undefined);
  const iterations = asObjects(usage.iterations);
  // A stream names the model that began it, which is not the one that took over.
  const fallback = asText(iterations.findLast(({ type }) => type === "fallback_message")?.model);
  answer.model = fallback ?? answer.model;
  answer.extras = iterations.flatMap((iteration) => readExtra(iteration, fallback) ?? []);
}

/** The totals cover only the model that answered, without its compaction. */
function readExtra(iteration: Json, fallback: string | undefined): Extra | undefined {
  const model = asText(iteration.model);
  const isAttempt = iteration.type === "message" || iteration.type === "fallback_message";
  if (isAttempt && (fallback === undefined || model === fallback)) return undefined;
  const usage = readUsage(iteration);
  const isBilled = isAttempt
    ? usage.output_tokens > 0
    : /^(?:compaction|advisor_message)$/.test(asText(iteration.type) ?? "");
  return { model, usage, mayBeFree: !isBilled };
}

function readUsage(usage: Json): Usage {
  const read = asCount(usage.cache_read_input_tokens);
  const written = asCount(usage.cache_creation_input_tokens);
  return {
    input_tokens: asCount(usage.input_tokens) + read + written,
    cache_read_tokens: read,
    cache_write_tokens: written,
    cache_write_1h_tokens: asCount(asObject(usage.cache_creation).ephemeral_1h_input_tokens),
    output_tokens: asCount(usage.output_tokens),
    web_searches: asCount(asObject(usage.server_tool_use).web_search_requests),
  };
}
