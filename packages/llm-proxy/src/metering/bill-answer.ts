import type { Format, Usage } from "../formats/format.ts";
import type { ModelRequest } from "../formats/model-request.ts";
import type { Charge } from "../ledger.ts";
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

const PREMIUM_TIER = /^(?:priority|fast)$/;

/** One charge for the answer, and one for each piece of work that its usage leaves out. */
export async function billAnswer(call: Billable, { answer, outputSoFar }: Meter): Promise<Charge[]> {
  const { provider, format, request } = call;
  const reported = answer.usage;
  // Some gateways fill in zeros for usage that they do not know.
  const hasInput = reported !== undefined && reported.input_tokens > 0;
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
  const answered = answer.model?.slice(0, 256);
  const candidates = findOverride(provider, request.model) || !answered ? [] : [answered];
  let [model, tariff]: [string, Tariff | undefined] = [request.model, undefined];
  for (model of [...candidates, request.model]) {
    tariff = await findCallTariff(provider, request, model, tier);
    if (tariff) break;
  }

  const charges = [chargeFor(model, tariff, usage, estimated)];
  for (const extra of answer.extras ?? []) {
    const own = extra.model ? await findTariff(provider, extra.model) : tariff;
    charges.push(chargeFor(extra.model ?? model, own, extra.usage, !whole));
  }
  return charges;
}

/** A premium tier can cost several times the standard one, so without a listed price its cost is unknown. */
export async function findCallTariff(
  provider: Provider,
  request: ModelRequest,
  model = request.model,
  tier = request.tier,
): Promise<Tariff | undefined> {
  const tariff = await findTariff(provider, model, tier);
  return tariff?.approximate && tier === request.tier && PREMIUM_TIER.test(tier ?? "") ? undefined : tariff;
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
