import { readFlag } from "../json/parse-request.ts";
import { asCount, asObject, asText, isObject, type Json } from "../json/values.ts";
import { MODEL_LIST, type Route, type Usage, type WireError } from "./format.ts";
import { ModelRequest, TOOL_PROMPT_TOKENS } from "./model-request.ts";

const LIST = new RegExp(`^/v1${MODEL_LIST}$`);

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
  request.inputPrices.add("cache_write_mtok");
  if ((json.tools ?? json.functions) != null) request.hiddenTokens = TOOL_PROMPT_TOKENS;
  if (/-search-|:online$/.test(request.model)) request.providerTools.add("web_search");
  // What compatible providers (OpenRouter, xAI, Alibaba) have added that reaches the web or other models.
  request.addToolIf(json.search_parameters ?? (json.enable_search || undefined), "web_search");
  request.addToolIf(json.plugins, "plugins");
  request.addToolIf(json.models, "fallbacks");
  request.addStored(json.preset);
  return request;
}

/** The two APIs differ only in what they call input and output. */
export function readUsage(usage: unknown, input: string, output: string): Usage | undefined {
  if (!isObject(usage)) return undefined;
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
