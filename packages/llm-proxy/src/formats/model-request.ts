import { Rejection } from "../call/rejection.ts";
import { asObject, asText, type Json } from "../json/values.ts";

/** What a request asks of the provider, in the same terms for every API. */
export class ModelRequest {
  readonly model: string;
  stream = false;
  tier: string | undefined;
  /** The dearest tier that the account's own settings can pick, when the request names none. */
  dearestTier: string | undefined;
  /** It asks for something that the price list does not cover. */
  isOffList = false;
  /** The name of something in it that leaves the cost without a bound. */
  unbounded: string | undefined;
  /** For each choice. */
  outputLimit: number | undefined;
  /** Some of its output obeys no limit, and ends only where the model does. */
  ignoresLimit = false;
  /** The lowest limit that the provider would accept, if that is more than is of use anyway. */
  leastOutput = 0;
  choices = 1;
  /** How often the provider may run the model over the input. */
  passes = 1;
  /** The provider leaves out part of the input, so its count says nothing of a request that repeats that part. */
  skipsInput = false;
  /** What the provider adds to the prompt, such as its instructions for using tools. */
  hiddenTokens = 0;
  /** The most that one image can take. Anthropic and Google scale it down to fewer tokens than this. */
  imageTokens = 6000;
  /** The prices, besides the plain one, at which the input could be billed. */
  readonly inputPrices = new Set<string>();
  readonly providerTools = new Set<string>();
  /** Ids of what the provider has stored. */
  readonly storedIds: string[] = [];
  /** Inputs whose tokens do not follow from their bytes. */
  readonly media: { readonly image: boolean; readonly bytes: number }[] = [];

  constructor(model: unknown) {
    const name = asText(model);
    if (!name || name.length > 256) throw new Rejection("malformed", "The request must name a model.");
    this.model = name;
  }

  /** Notes an image or a file that is given inline. */
  addInline(data: unknown, image: boolean): void {
    this.media.push({ image, bytes: asText(data)?.length ?? 0 });
  }

  /** Notes one that is given by URL. A provider that fetches a URL carries whatever is in it past the sandbox. */
  addUrl(url: unknown, image: boolean): void {
    if (url == null) return;
    if (!asText(url)?.startsWith("data:")) this.providerTools.add("url_input");
    this.addInline(url, image);
  }

  addStored(id: unknown): void {
    if (id != null) this.storedIds.push(asText(id) ?? JSON.stringify(id));
  }

  /** Notes a tool that runs at the provider, which then decides how often it and the model run. */
  addTool(name: string): void {
    this.providerTools.add(name);
    this.unbounded ??= name;
  }

  /** The same, if the field that turns it on is there. */
  addToolIf(field: unknown, name: string): void {
    if (field != null && !(Array.isArray(field) && field.length === 0)) this.addTool(name);
  }

  /** Notes Anthropic's mark for what to cache, which gateways also take in chat completions. */
  addCacheControl({ cache_control }: Json): void {
    if (cache_control == null) return;
    this.inputPrices.add(asObject(cache_control).ttl === "1h" ? "cache_write_1h_mtok" : "cache_write_mtok");
  }
}

/** More than any provider's instructions for using tools. */
export const TOOL_PROMPT_TOKENS = 1000;
/** More than the definition of a tool that the provider defines and the agent runs, such as `bash`. */
export const BUILT_IN_TOOL_TOKENS = 5000;
