import { readFlag } from "../json/parse-request.ts";
import { asCount, asObject, asText, isObject, type Json } from "../json/values.ts";
import type { Provider } from "../provider.ts";
import { MODEL_LIST, type Answer, type Route, type Usage, type WireError } from "./format.ts";
import { ModelRequest, TOOL_PROMPT_TOKENS } from "./model-request.ts";
import { readError } from "./read-error.ts";

const LIST = new RegExp(`^/v1${MODEL_LIST}$`);
/** OpenAI takes up to 30,000 patches, at up to 1.62 tokens each. */
const IMAGE_TOKENS = 48_600;

/** The provider's base URL has the `/v1` already. */
export function routeAmong(posts: ReadonlyMap<string, Route["kind"]>) {
  return (method: string, path: string): Route | undefined => {
    const kind =
      method === "POST" ? posts.get(path) : method === "GET" && LIST.test(path) ? "list" : undefined;
    return kind && { kind, path: path.slice("/v1".length) };
  };
}

export function authorize(key: string): Record<string, string> {
  return { authorization: `Bearer ${key}` };
}

export function readSharedFields(json: Json): ModelRequest {
  const request = new ModelRequest(json.model);
  request.stream = readFlag(json, "stream");
  request.tier = asText(json.service_tier);
  request.imageTokens = IMAGE_TOKENS;
  request.inputPrices.add("cache_write_mtok");
  request.addCacheControl(json);
  readCacheLifetime(json.prompt_cache_options, request);
  if (asObject(json.reasoning).mode === "pro") request.unbounded = "reasoning.mode";
  if ((json.tools ?? json.functions) != null) request.hiddenTokens = TOOL_PROMPT_TOKENS;
  if (/-search-|:online$/.test(request.model)) request.addTool("web_search");
  // What compatible providers (OpenRouter, xAI, Alibaba) have added that reaches the web or other models.
  request.addToolIf(json.search_parameters ?? (json.enable_search || undefined), "web_search");
  request.addToolIf(json.plugins, "plugins");
  request.addToolIf(json.models, "fallbacks");
  request.addStored(json.preset);
  return request;
}

/** The list prices only the default lifetime. */
export function readCacheLifetime(options: unknown, request: ModelRequest): void {
  if ((asObject(options).ttl ?? "30m") !== "30m") request.isOffList = true;
}

/** Left open, the tier is whatever the OpenAI project is set to, which may cost twice what was reserved. */
export function pinTier(json: Json, provider: Provider): Json | undefined {
  const isOpen = provider.priceSource === "openai" && (json.service_tier ?? "auto") === "auto";
  return isOpen ? { service_tier: "default" } : undefined;
}

/** The two APIs differ only in what they call input and output. */
export function readSharedAnswer(json: Json, answer: Answer, input: string, output: string): void {
  answer.model = asText(json.model) ?? answer.model;
  answer.tier = asText(json.service_tier) ?? answer.tier;
  answer.error ??= readError(json.error);
  if (!isObject(json.usage)) return;
  answer.usage = readUsage(json.usage, input, output);
  answer.cost = readCost(json.usage);
}

/** OpenRouter's. With the user's own key, the provider behind it bills its part separately. */
function readCost({ cost, is_byok, cost_details }: Json): number | undefined {
  const upstream = is_byok === true ? asObject(cost_details).upstream_inference_cost : 0;
  const isAmount = (usd: unknown): usd is number => typeof usd === "number" && usd >= 0 && usd < 1e6;
  return isAmount(cost) && isAmount(upstream) ? cost + upstream : undefined;
}

function readUsage(usage: Json, input: string, output: string): Usage {
  const inputDetails = asObject(usage[`${input}_details`]);
  const outputDetails = asObject(usage[`${output}_details`]);
  return {
    input_tokens: asCount(usage[input]),
    cache_read_tokens: asCount(inputDetails.cached_tokens),
    cache_write_tokens: asCount(inputDetails.cache_write_tokens),
    input_audio_tokens: asCount(inputDetails.audio_tokens),
    cache_audio_read_tokens: 0,
    // Some compatible providers leave reasoning out of the output, but not out of the total.
    output_tokens: Math.max(asCount(usage[output]), asCount(usage.total_tokens) - asCount(usage[input])),
    output_reasoning_tokens: asCount(outputDetails.reasoning_tokens),
    output_audio_tokens: asCount(outputDetails.audio_tokens),
  };
}

export function errorBody({ status, outOfFunds, message }: WireError): Json {
  const type = outOfFunds ? "insufficient_quota" : status >= 500 ? "server_error" : "invalid_request_error";
  const code = outOfFunds ? type : status === 401 ? "invalid_api_key" : null;
  return { error: { message, type, param: null, code } };
}
