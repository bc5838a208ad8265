import type { ModelRequest } from "../formats/model-request.ts";

export interface InputTokens {
  /** What to charge when the provider reports nothing. */
  readonly likely: number;
  /** The provider cannot count more. */
  readonly ceiling: number;
}

/** For the chat template around the messages. */
const TEMPLATE_TOKENS = 128;
const LIKELY_MEDIA_TOKENS = 1500;

export function measureInput(
  bytes: number,
  request: ModelRequest,
  storedTokens: number,
  contextWindow: number,
): InputTokens {
  let [textBytes, likelyMedia, mostMedia] = [bytes, 0, 0];
  for (const media of request.media) {
    textBytes -= media.bytes;
    likelyMedia += Math.max(LIKELY_MEDIA_TOKENS, media.image ? 0 : media.bytes / 64);
    mostMedia += media.image ? request.imageTokens : Infinity;
  }
  // A token is at least one byte of text. A document or a recording can fill the context, but nothing can pass it.
  const text = textBytes + TEMPLATE_TOKENS + request.hiddenTokens + storedTokens;
  return {
    likely: Math.ceil(textBytes / 4 + likelyMedia) + storedTokens,
    ceiling: Math.max(text, Math.min(text + mostMedia, contextWindow)),
  };
}
