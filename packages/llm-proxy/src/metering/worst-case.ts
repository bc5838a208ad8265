import type { ModelRequest } from "../formats/model-request.ts";
import type { Amount } from "../ledger.ts";
import type { Tariff } from "./prices.ts";

/** None of these writes more than 128,000 tokens. OpenAI's pro models do. */
const KNOWN_FAMILY = /(?:^|\/)(?:gpt-[3-6](?!.*-pro)|o[1-4]|gemini-[1-3]|claude-)/;

/** The most that a model writes when nothing limits it. */
export function findLongestOutput(model: string, contextWindow: number): number {
  return KNOWN_FAMILY.test(model) ? Math.min(128_000, contextWindow) : contextWindow;
}

/** The most that a request with so many input tokens can cost, for any output limit. */
export class WorstCase {
  readonly #priced: boolean;
  readonly #inputTokens: number;
  readonly #inputNanoUsd: number;
  /** For each token of the output limit. */
  readonly #outputTokens: number;
  readonly #outputNanoUsd: number;

  constructor(request: ModelRequest, tariff: Tariff | undefined, inputTokens: number) {
    // Dollars per million tokens are thousands of nanodollars per token.
    const dearest = (...names: string[]) =>
      Math.max(...names.map((name) => tariff?.rate(name, inputTokens) ?? 0)) * 1000;
    const mediaPrices =
      request.media.length > 0 ? ["input_audio_mtok", "input_image_mtok", "input_video_mtok"] : [];
    this.#priced = tariff !== undefined;
    this.#inputTokens = inputTokens * request.passes;
    this.#inputNanoUsd =
      Math.ceil(this.#inputTokens * dearest("input_mtok", ...request.inputPrices, ...mediaPrices)) +
      Math.ceil(dearest("requests_kcount") * 1000);
    this.#outputTokens = request.choices * request.passes;
    this.#outputNanoUsd =
      this.#outputTokens *
      dearest("output_mtok", "output_reasoning_mtok", "output_audio_mtok", "output_image_mtok");
  }

  at(outputLimit: number): Amount {
    // Work with no bound fits no cap, even when its tokens are free: tools have fees, and fallbacks their own prices.
    const nanoUsd =
      outputLimit === Infinity ? Infinity : this.#inputNanoUsd + Math.ceil(this.#outputNanoUsd * outputLimit);
    return {
      nanoUsd: this.#priced ? Math.min(nanoUsd, Number.MAX_SAFE_INTEGER) : null,
      tokens: Math.min(this.#inputTokens + this.#outputTokens * outputLimit, Number.MAX_SAFE_INTEGER),
    };
  }

  /** The highest output limit whose worst case is within `room`. Negative if the input alone is too much. */
  limitWithin(room: Amount): number {
    const byTokens = (room.tokens - this.#inputTokens) / this.#outputTokens;
    if (room.nanoUsd === null) return Math.floor(byTokens);
    const left = room.nanoUsd - this.#inputNanoUsd;
    const byMoney = this.#outputNanoUsd > 0 ? left / this.#outputNanoUsd : left >= 0 ? Infinity : -1;
    return Math.floor(Math.min(byTokens, byMoney));
  }
}
