import type { Format, Usage } from "../formats/format.ts";
import type { ModelRequest } from "../formats/model-request.ts";
import type { Charge } from "../ledger.ts";
import { toNanoUsd } from "../money.ts";
import type { Provider } from "../provider.ts";
import type { Meter } from "./meter.ts";
import { findOverride, findTariff, type Tariff } from "./prices.ts";

export interface Billable {
  readonly provider: Provider;
  readonly format: Format;
  readonly request: ModelRequest;
  readonly likelyInput: number;
  readonly mostOutput: number;
}

/** One charge for the answer, and one for each piece of work that its usage leaves out. */
export async function billAnswer(call: Billable, { answer, outputSoFar }: Meter): Promise<Charge[]> {
  const { provider, format, request } = call;
  const { usage: reported, extras = [] } = answer;
  // Some gateways fill in zeros for usage that they do not know. A call that only compacts reports them truly.
  const hasInput =
    reported !== undefined &&
    (reported.input_tokens > 0 || extras.some(({ usage }) => usage.input_tokens > 0));
  const whole = hasInput && answer.finished === true;
  const usage = whole
    ? reported
    : {
        ...reported,
        input_tokens: hasInput ? reported.input_tokens : call.likelyInput,
        output_tokens: Math.max(reported?.output_tokens ?? 0, Math.min(outputSoFar, call.mostOutput)),
      };
  const estimated = !whole || [...request.providerTools].some((tool) => !format.meteredTool.test(tool));

  // The provider bills for the model and the tier that answered. The user's own price for the request wins.
  const tier = answer.tier ?? request.tier;
  const isOverridden = findOverride(provider, request.model) !== undefined;
  const candidates = isOverridden || !answer.model ? [] : [cutName(answer.model)];
  let [model, tariff]: [string, Tariff | undefined] = [request.model, undefined];
  for (model of [...candidates, request.model]) {
    tariff = await findCallTariff(provider, request, model, tier);
    if (tariff) break;
  }

  // OpenRouter's price depends on where it sends the call, so only its own figure is right.
  const stated = provider.priceSource === "openrouter" && !isOverridden && whole ? answer.cost : undefined;
  const exactUsd = answer.isFree ? 0 : stated;
  const charge = chargeFor(model, tariff, usage, estimated);
  const charges = [
    exactUsd === undefined ? charge : { ...charge, nanoUsd: toNanoUsd(exactUsd), estimated: false },
  ];
  if (usage.input_tokens + usage.output_tokens === 0) charges.pop();
  for (const extra of extras) {
    const name = extra.model ? cutName(extra.model) : model;
    const own = await findCallTariff(provider, request, name, tier);
    charges.push(chargeFor(name, own, extra.usage, !whole || extra.mayBeFree));
  }
  return charges;
}

/** What the list does not cover may cost several times the standard price. Only `flex` is known to cost less. */
export async function findCallTariff(
  provider: Provider,
  request: ModelRequest,
  model: string,
  tier: string | undefined,
): Promise<Tariff | undefined> {
  const tariff = await findTariff(provider, model, tier);
  if (request.isOffList && !findOverride(provider, model)) return undefined;
  return tariff?.approximate && tier === request.tier && tier !== "flex" ? undefined : tariff;
}

/** A ledger may use the name in a key. */
function cutName(model: string): string {
  return model.slice(0, 256);
}

function chargeFor(model: string, tariff: Tariff | undefined, usage: Usage, estimated: boolean): Charge {
  const { input_tokens, output_tokens } = usage;
  const counts = { model, inputTokens: input_tokens, outputTokens: output_tokens };
  if (!tariff) return { ...counts, nanoUsd: null, estimated };
  try {
    return { ...counts, nanoUsd: tariff.price(usage), estimated: estimated || tariff.approximate };
  } catch {
    // The details contradict the totals, as with more cached tokens than input.
    return { ...counts, nanoUsd: tariff.price({ input_tokens, output_tokens }), estimated: true };
  }
}
