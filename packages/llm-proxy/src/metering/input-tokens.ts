import type { ModelRequest } from "../formats/model-request.ts";

export interface InputTokens {
  /** What to charge when the provider reports nothing. */
  readonly likely: number;
  /** The provider cannot count more. */
  readonly ceiling: number;
  /** The ceiling when the text is known to take no more than so many tokens. */
  ceilingWith(textTokens: number): number;
}

/** For the chat template around the messages. */
const TEMPLATE_TOKENS = 128;
/** Providers scale an image down to fewer tokens than this. */
const IMAGE_TOKENS = 6000;
const LARGEST_CONTEXT = 1_048_576;

export function measureInput(
  bytes: Buffer,
  request: ModelRequest,
  storedTokens: number,
  contextWindow = LARGEST_CONTEXT,
): InputTokens {
  let [textBytes, mediaTokens] = [bytes.length, 0];
  for (const media of request.media) {
    textBytes -= media.bytes;
    mediaTokens += media.image ? IMAGE_TOKENS : Math.max(IMAGE_TOKENS, media.bytes / 16);
  }
  const unseen = TEMPLATE_TOKENS + request.hiddenTokens + storedTokens + Math.ceil(mediaTokens);
  // A token is at least one byte of text. A document, or what a provider's tool finds, can fill the context.
  const bounded = request.providerTools.size === 0 && request.media.every((media) => media.image);
  const ceilingWith = (textTokens: number) =>
    Math.max(Math.min(textTokens, textBytes) + unseen, bounded ? 0 : contextWindow);
  return {
    likely: Math.ceil((textBytes + mediaTokens) / 4) + storedTokens,
    ceiling: ceilingWith(textBytes),
    ceilingWith,
  };
}
