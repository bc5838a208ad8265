import type { ModelPrice, PriceOptions } from "@pydantic/genai-prices";
import type { Usage } from "../formats/format.ts";
import { toNanoUsd } from "../money.ts";
import type { Price, Provider } from "../provider.ts";

/** What one model costs at one provider, in one service tier. */
export interface Tariff {
  /** The tier has no listed price, so these are the standard prices. */
  readonly approximate: boolean;
  /** No less than the most tokens that the model takes. */
  readonly contextWindow: number | undefined;
  /** Nanodollars. Throws for usage that contradicts itself. */
  price(usage: Usage): number;
  /** A price by its name in genai-prices, for a request of so many tokens. Zero if there is no such price. */
  rate(name: string, inputTokens: number): number;
}

type PriceList = typeof import("@pydantic/genai-prices");
type Priced = Pick<Provider, "baseUrl" | "priceSource" | "prices">;

const STANDARD_TIER = /^(?:auto|default|standard|unspecified|on_demand)$/;
/** Anthropic's inference in the US only, which the list leaves out. It applies to every price for tokens. */
const US_SURCHARGE = 1.1;
/** Prices change with the date and the time of day. */
const CACHE_MS = 10_000;
const CACHE_SIZE = 1000;

const cache = new Map<string, Tariff | undefined>();
let cachedAt = 0;
let loading: Promise<PriceList> | undefined;

/** Whether calls to this model have a known cost, which a cap in money needs. A price of zero is known. */
export async function isPriced(provider: Priced, model: string): Promise<boolean> {
  return (await findTariff(provider, model)) !== undefined;
}

export function findOverride({ prices }: Priced, model: string): Price | undefined {
  return prices && Object.hasOwn(prices, model) ? prices[model] : undefined;
}

export async function findTariff(
  provider: Priced,
  model: string,
  tier = "default",
): Promise<Tariff | undefined> {
  const override = findOverride(provider, model);
  if (override) return tariffOfOverride(override);
  // The list takes 60 ms to load, which a job with its own prices never pays.
  const list = await (loading ??= import("@pydantic/genai-prices"));
  if (Math.abs(Date.now() - cachedAt) > CACHE_MS || cache.size > CACHE_SIZE) {
    cache.clear();
    cachedAt = Date.now();
  }
  const key = `${provider.priceSource ?? provider.baseUrl}\n${tier.slice(0, 32)}\n${model}`;
  if (!cache.has(key)) cache.set(key, lookUpTariff(list, provider, model, tier));
  return cache.get(key);
}

function tariffOfOverride({ input, output }: Price): Tariff {
  return {
    approximate: false,
    contextWindow: undefined,
    price: (usage) => toNanoUsd((usage.input_tokens * input + usage.output_tokens * output) / 1e6),
    rate: (name) => (name === "input_mtok" ? input : name === "output_mtok" ? output : 0),
  };
}

function lookUpTariff(list: PriceList, provider: Priced, model: string, tier: string): Tariff | undefined {
  const standard = STANDARD_TIER.test(tier) || tier === "us";
  const options: PriceOptions = {
    providerId: provider.priceSource ?? list.findProvider({ providerApiUrl: provider.baseUrl })?.id,
    priceContext: standard ? undefined : { service_tier: tier },
  };
  const found = list.calcPrice({}, model, options);
  if (!found) return undefined;
  const prices = tier === "us" ? raiseTokenPrices(found.model_price, US_SURCHARGE) : found.model_price;
  // A model that is billed by the hour or the image has no price for what we count. A free one has no prices at all.
  if (Object.keys(prices).length > 0 && prices.input_mtok === undefined) return undefined;
  // With a list of this one model, no call searches the whole list again.
  const models = [{ id: "model", match: { equals: "model" }, prices }];
  const only = { provider: { id: "", name: "", api_pattern: "", models } };
  return {
    approximate: !standard && !found.model.price_variants?.some(({ when }) => when.service_tier === tier),
    contextWindow: findContextWindow(found.model.context_window, prices),
    price: (usage) => toNanoUsd(list.calcPrice(usage, "model", only)!.total_price),
    rate: (name, inputTokens) => rateAt(prices[name], inputTokens),
  };
}

function raiseTokenPrices(prices: ModelPrice, factor: number): ModelPrice {
  const raise = (price: ModelPrice[string] = 0) =>
    typeof price === "number"
      ? price * factor
      : {
          base: price.base * factor,
          tiers: price.tiers.map((tier) => ({ ...tier, price: tier.price * factor })),
        };
  return Object.fromEntries(
    Object.entries(prices).map(([name, price]) => [name, name.endsWith("_mtok") ? raise(price) : price]),
  );
}

/** The list rounds some windows down, and a price for more than the window means that a longer one can be had. */
function findContextWindow(listed: number | undefined, { input_mtok }: ModelPrice): number | undefined {
  if (!listed) return undefined;
  const hasLonger = typeof input_mtok === "object" && input_mtok.tiers.some(({ start }) => start >= listed);
  return hasLonger ? undefined : Math.ceil(listed * 1.05);
}

function rateAt(price: ModelPrice[string], inputTokens: number): number {
  if (typeof price !== "object") return price ?? 0;
  return Math.max(
    price.base,
    ...price.tiers.filter(({ start }) => inputTokens > start).map((tier) => tier.price),
  );
}
