import type { Route } from "../formats/format.ts";
import type { ModelRequest } from "../formats/model-request.ts";
import type { RequestBody } from "../json/parse-request.ts";
import type { Refusal, Reservation } from "../ledger.ts";
import { findCallTariff } from "../metering/bill-answer.ts";
import { measureInput } from "../metering/input-tokens.ts";
import { findLongestOutput, WorstCase } from "../metering/worst-case.ts";
import type { Call } from "./call.ts";
import { countTokens } from "./count-tokens.ts";
import { Rejection, rejectionOf } from "./rejection.ts";

export interface Room {
  readonly reservation: Reservation;
  /** The output limit to set, when the request's own does not fit. */
  readonly loweredLimit: number | undefined;
  /** For estimating what the provider does not report. */
  readonly likelyInput: number;
  readonly mostOutput: number;
}

/** For a model whose own is not listed. */
const CONTEXT_WINDOW = 1_050_000;
/** Enough for nearly any step of a coding agent. */
const AMPLE_OUTPUT = 4096;
/** Less would be paid for and be of no use. */
const LEAST_OUTPUT = 256;
/** Below this many tokens, a count would free too little to be worth a round trip. */
const WORTH_COUNTING = 4096;

/**
 * Holds room for a call under every cap, or throws the refusal. It claims less and less until a claim fits:
 *
 * 1. For a request with no output limit, all that the model can write. After that it gets a limit.
 * 2. The input at its ceiling, a token a byte, with ample output.
 * 3. The input as the provider counts it, now or in the last calls, with the least output. The ceiling is four times
 *    the usual count, and alone would make a small budget useless.
 */
export async function reserveRoom(
  call: Call,
  route: Route,
  body: RequestBody,
  request: ModelRequest,
): Promise<Room> {
  const { ledger, options, owned, format, recent } = call.session;
  const { model, outputLimit, ignoresLimit } = request;
  const tariff = await findCallTariff(options.provider, request, model, request.tier ?? request.dearestTier);
  const contextWindow = tariff?.contextWindow ?? CONTEXT_WINDOW;
  const stored = request.storedIds.reduce((sum, id) => sum + (owned.get(id) ?? 0), 0);
  const input = measureInput(body.bytes.length, request, stored, contextWindow);

  const reserve = async (inputTokens: number, leastOutput: number, mostOutput: number, limit?: number) => {
    const worst = new WorstCase(request, tariff, inputTokens);
    const likelyInput = Math.min(input.likely, inputTokens);
    const outputTokens = Math.min(leastOutput, LEAST_OUTPUT);
    const { nanoUsd } = new WorstCase(request, tariff, likelyInput).at(outputTokens);
    const ifLost = { model, inputTokens: likelyInput, outputTokens, nanoUsd, estimated: true };
    const claim = { most: worst.at(mostOutput), least: worst.at(leastOutput), ifLost };
    const reservation = await ledger.reserve(options.account, claim, call.signal);
    if ("refused" in reservation) return reservation;
    const fitting = Math.max(leastOutput, Math.min(mostOutput, worst.limitWithin(reservation.granted)));
    const loweredLimit = fitting < mostOutput ? fitting : limit;
    return { reservation, loweredLimit, likelyInput, mostOutput: fitting * request.choices };
  };
  const boundInput = async () => {
    // What is behind a URL can change.
    if (request.providerTools.size > 0) return input.ceiling;
    // A count would miss what the provider adds from its store.
    const counts = input.ceiling > WORTH_COUNTING && stored === 0;
    const counted = counts ? await countTokens(call, route, body) : undefined;
    if (counted) return counted;
    const bounds = recent.listSteps(model, body).map(({ earlierTokens, added, addedBytes }) => {
      const step = measureInput(addedBytes, format.readRequest(added, route), stored, contextWindow);
      return earlierTokens + step.ceiling;
    });
    return Math.min(input.ceiling, ...bounds);
  };

  if (request.unbounded) {
    const room = await reserve(input.ceiling, Infinity, Infinity);
    if (isCapSpent(room)) throw rejectUnbounded(request.unbounded);
    return orThrow(room);
  }
  const longest = findLongestOutput(model, contextWindow);
  if (outputLimit === undefined || ignoresLimit) {
    const room = await reserve(input.ceiling, longest, longest);
    if (!isCapSpent(room)) return orThrow(room);
    if (ignoresLimit) return orThrow(await reserve(await boundInput(), longest, longest));
  }
  const added = outputLimit === undefined ? Math.min(format.safeOutputLimit, longest) : undefined;
  const asked = outputLimit ?? added!;
  const least = Math.min(asked, Math.max(LEAST_OUTPUT, request.leastOutput));
  const room = await reserve(input.ceiling, Math.min(asked, Math.max(AMPLE_OUTPUT, least)), asked, added);
  return orThrow(isCapSpent(room) ? await reserve(await boundInput(), least, asked, added) : room);
}

function isCapSpent(outcome: Room | Refusal): boolean {
  return "refused" in outcome && (outcome.refused === "budget" || outcome.refused === "quota");
}

function orThrow(outcome: Room | Refusal): Room {
  if ("refused" in outcome) throw rejectionOf(outcome);
  return outcome;
}

function rejectUnbounded(name: string): Rejection {
  return new Rejection(
    "unbounded",
    `With ${JSON.stringify(name)} the provider decides how much work a call does, so no budget or quota could hold. ` +
      "Leave it out, or run with no cap.",
  );
}
