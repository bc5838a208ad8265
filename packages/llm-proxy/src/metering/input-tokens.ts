import type { ModelRequest } from "../formats/model-request.ts";

/** Three figures for a request's input, from the likeliest to the safest. */
export interface InputTokens {
  /** What to charge when the provider reports nothing. */
  readonly likely: number;
  /** Above the count of ordinary prose, code and data, in any script. It reads every byte. */
  cautious(): number;
  /** The provider cannot count more. */
  readonly ceiling: number;
}

/** For the chat template around the messages. */
const TEMPLATE_TOKENS = 128;
/** Providers scale an image down to fewer tokens than this. */
const IMAGE_TOKENS = 6000;
const LARGEST_CONTEXT = 1_048_576;
/** So much of a request is always taken at a token a byte: it costs little, and makes small calls safe. */
const CERTAIN_BYTES = 4096;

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
  const ceiling = Math.max(textBytes + unseen, bounded ? 0 : contextWindow);
  return {
    likely: Math.ceil((textBytes + mediaTokens) / 4) + storedTokens,
    cautious() {
      const text = request.media.length > 0 ? textBytes / 2 : Math.max(textBytes / 3, countPieces(bytes));
      return Math.min(textBytes, Math.ceil(text) + CERTAIN_BYTES) + unseen;
    },
    ceiling,
  };
}

/**
 * Counts as a poor tokenizer would: a token for every five letters of a word, for a change to capitals, for each
 * digit and each byte outside ASCII, and for every two marks in a row. So base64 and hashes count near their bytes.
 */
function countPieces(bytes: Buffer): number {
  let [pieces, letters, marks] = [0, 0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at]!;
    if (byte >= 0x61 && byte <= 0x7a) {
      if (letters++ % 5 === 0) pieces++;
      marks = 0;
    } else if (byte >= 0x80 || (byte >= 0x30 && byte <= 0x39) || (byte >= 0x41 && byte <= 0x5a)) {
      // A space joins the word after it, but not a number.
      pieces += byte <= 0x39 && bytes[at - 1] === 0x20 ? 2 : 1;
      letters = byte >= 0x41 && byte <= 0x5a ? 1 : 0;
      marks = 0;
    } else {
      if (byte !== 0x20 && marks++ % 2 === 0) pieces++;
      letters = 0;
    }
  }
  return pieces;
}
