import type { RequestBody } from "../json/parse-request.ts";
import type { Json } from "../json/values.ts";
import type { Provider } from "../provider.ts";
import type { ModelRequest } from "./model-request.ts";

/** All that differs between the model APIs. */
export interface Format {
  /** Undefined for every route that a session's key must not reach. */
  route(method: string, path: string): Route | undefined;
  authorize(key: string): Record<string, string>;

  /** Throws a `Rejection` for a request that cannot be metered. */
  readRequest(json: Json, route: Route): ModelRequest;
  /** What to merge into a request before it is forwarded. `outputLimit` is given when it has to be lowered. */
  patchRequest(json: Json, outputLimit: number | undefined, provider: Provider): Json | undefined;
  /** The highest output limit to add to a request that has none: one above the model's own is an error. */
  readonly safeOutputLimit: number;
  /** The free call that counts a request's input tokens. */
  countRequest?(body: RequestBody, route: Route): { path: string; pieces: Buffer[]; field: string };

  /** Matches the events of a stream that must be parsed. Parsing them all would cost more than forwarding them. */
  readonly notableEvent: RegExp;
  /** Matches, in an event, the name of a string that holds generated text, up to its opening quote. */
  readonly textField: RegExp;
  /** Reads a whole answer, or one event of a stream. */
  readAnswer(json: Json, answer: Answer): void;
  /** Matches the provider-side tools whose whole cost shows in the usage. */
  readonly meteredTool: RegExp;

  /** The status that tells this API's clients to stop retrying because the money has run out. */
  readonly outOfFundsStatus: number;
  errorBody(error: WireError): Json;
}

export interface Route {
  /** Only `generate` is billed. */
  readonly kind: "generate" | "count" | "list";
  /** Below the provider's base URL. */
  readonly path: string;
  readonly model?: string | undefined;
}

export interface WireError {
  readonly status: number;
  readonly outOfFunds: boolean;
  readonly message: string;
}

/** What is known of an answer so far. */
export interface Answer {
  model?: string | undefined;
  tier?: string | undefined;
  usage?: Usage | undefined;
  /** The usage as the provider has it, for an API that sends it in parts. */
  rawUsage?: Json;
  /** Work that `usage` leaves out, perhaps by another model. */
  extras?: Extra[];
  /** The provider reports the usage but does not bill it. */
  isFree?: boolean;
  /** What the provider says that it charged, in a unit of its own. */
  cost?: number | undefined;
  /** By which a later request can refer to this whole exchange (the first), or to a part of the answer. */
  ids?: string[];
  /** The model has finished, so the latest usage is the whole. */
  finished?: boolean;
  /** Clients stop reading here. */
  ended?: boolean;
  error?: string | undefined;
}

export interface Extra {
  readonly model: string | undefined;
  readonly usage: Usage;
  /** The answer does not say whether the provider bills it. */
  readonly mayBeFree: boolean;
}

/** In genai-prices' terms: input includes the cache, and output includes reasoning. */
export type Usage = { input_tokens: number; output_tokens: number } & Record<string, number>;

/** The routes that list models. An id may have a vendor before it, and never leads out of `/models`. */
export const MODEL_LIST = String.raw`/models(?:/\w[\w.:@-]*){0,2}`;
