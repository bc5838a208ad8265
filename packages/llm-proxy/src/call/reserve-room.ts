import type { Route } from "../formats/format.ts";
import type { ModelRequest } from "../formats/model-request.ts";
import type { RequestBody } from "../json/parse-request.ts";
import type { Refusal, Reservation } from "../ledger.ts";
import { findCallTariff } from "../metering/bill-answer.ts";
import { measureInput } from "../metering/input-tokens.ts";
import { WorstCase } from "../metering/worst-case.ts";
import type { Call } from "./call.ts";
import { countTokens } from "./count-tokens.ts";
import { rejectionOf } from "./rejection.ts";

export interface Room {
  readonly reservation: Reservation;
  /** The output limit to set, when the request's own does not fit. */
  readonly loweredLimit: number | undefined;
  /** For estimating what the provider does not report. */
  readonly likelyInput: number;
  readonly mostOutput: number;
}

/** Assumed for a request with no output limit. */
const LONGEST_OUTPUT = 128_000;
/** Enough for nearly any step of a coding agent. */
const AMPLE_OUTPUT = 4096;
/** Less would be paid for and be of no use. */
const LEAST_OUTPUT = 256;
/** Below this many tokens, a count would free too little to be worth a round trip. */
const WORTH_COUNTING = 4096;

/**
 * Holds room for a call under every cap, or throws the refusal.
 *
 * The input is first taken at its ceiling, a token a byte, which nothing can overrun. But that is four times the
 * usual count, and alone would make a small budget useless. So when the ceiling leaves no ample output, it is lowered by what
 * the provider has reported for the same conversation, and if need be, by the provider's count.
 */
export async function reserveRoom(
  call: Call,
  route: Route,
  body: RequestBody,
  request: ModelRequest,
): Promise<Room> {
  const { ledger, options, owned, format, recent } = call.session;
  const tariff = await findCallTariff(options.provider, request);
  const stored = request.storedIds.reduce((sum, id) => sum + (owned.get(id) ?? 0), 0);
  const input = measureInput(body.bytes, request, stored, tariff?.contextWindow);
  const asked = request.outputLimit ?? LONGEST_OUTPUT;
  const least = Math.min(asked, Math.max(LEAST_OUTPUT, request.leastOutput));
  const ample = Math.min(asked, Math.max(AMPLE_OUTPUT, least));

  const reserveFor = async (inputTokens: number, leastOutput: number) => {
    const worst = new WorstCase(request, tariff, inputTokens);
    const likelyInput = Math.min(input.likely, inputTokens);
    const { nanoUsd } = new WorstCase(request, tariff, likelyInput).at(least);
    const ifLost = {
      model: request.model,
      inputTokens: likelyInput,
      outputTokens: least,
      nanoUsd,
      estimated: true,
    };
    const claim = { most: worst.at(asked), least: worst.at(leastOutput), ifLost };
    return {
      worst,
      likelyInput,
      leastOutput,
      outcome: await ledger.reserve(options.account, claim, call.signal),
    };
  };

  let held = await reserveFor(input.ceiling, ample);
  if (isCapSpent(held.outcome)) {
    const known = input.ceilingWith(recent.bound(request.model, body));
    if (known < input.ceiling) held = await reserveFor(known, ample);
    if (isCapSpent(held.outcome)) {
      // A count would miss what the provider adds from its tools or its store.
      const counts = known > WORTH_COUNTING && request.providerTools.size === 0 && stored === 0;
      const counted = counts ? await countTokens(call, route, body) : undefined;
      held = await reserveFor(counted ?? known, least);
    }
  }
  const { worst, likelyInput, leastOutput, outcome } = held;
  if ("refused" in outcome) throw rejectionOf(outcome);

  const fitting = Math.max(leastOutput, worst.limitWithin(outcome.granted));
  const highest = request.outputLimit ?? format.safeOutputLimit;
  const loweredLimit = fitting < asked ? Math.min(fitting, highest) : undefined;
  return {
    reservation: outcome,
    loweredLimit,
    likelyInput,
    mostOutput: (loweredLimit ?? asked) * request.choices,
  };
}

function isCapSpent(outcome: Reservation | Refusal): boolean {
  return "refused" in outcome && (outcome.refused === "budget" || outcome.refused === "quota");
}
