import type { FormatName } from "./format-names.ts";

export interface Provider {
  readonly name: string;
  /** What the vendor's SDK takes: with `/v1` for OpenAI, without a version for Anthropic and Google. */
  readonly baseUrl: string;
  readonly formats: readonly FormatName[];
  /** The real key. A local server may need none. */
  readonly key?: string | undefined;
  /** Its id in genai-prices. Without one, prices are found by `baseUrl`, or else by the model's name. */
  readonly priceSource?: string | undefined;
  /** By model. These win over genai-prices, and hold for cached tokens and every service tier. */
  readonly prices?: Readonly<Record<string, Price>> | undefined;
  /** It serves its format's free route for counting tokens, which keeps a nearly spent cap exact. */
  readonly countsTokens?: boolean | undefined;
  /** Its chat completions know only `max_tokens`, not `max_completion_tokens`. */
  readonly legacyMaxTokens?: boolean | undefined;
}

/** USD per million tokens. */
export interface Price {
  readonly input: number;
  readonly output: number;
}

export interface Preset extends Omit<Provider, "name" | "key" | "prices"> {
  /** The usual name of the variable that holds the key. */
  readonly secret?: string;
}

export const PRESETS: Readonly<Record<"openai" | "anthropic" | "google" | "openrouter" | "ollama", Preset>> =
  {
    openai: {
      baseUrl: "https://api.openai.com/v1",
      formats: ["openai-responses", "openai-chat"],
      secret: "OPENAI_API_KEY",
      priceSource: "openai",
      countsTokens: true,
    },
    anthropic: {
      baseUrl: "https://api.anthropic.com",
      formats: ["anthropic-messages"],
      secret: "ANTHROPIC_API_KEY",
      priceSource: "anthropic",
      countsTokens: true,
    },
    google: {
      baseUrl: "https://generativelanguage.googleapis.com",
      formats: ["google-generate"],
      secret: "GEMINI_API_KEY",
      priceSource: "google",
      countsTokens: true,
    },
    openrouter: {
      baseUrl: "https://openrouter.ai/api/v1",
      formats: ["openai-chat", "openai-responses"],
      secret: "OPENROUTER_API_KEY",
      priceSource: "openrouter",
      legacyMaxTokens: true,
    },
    ollama: {
      baseUrl: "http://127.0.0.1:11434/v1",
      formats: ["openai-chat", "openai-responses"],
      // genai-prices lists nothing under this id, so a local model never takes a hosted namesake's price.
      priceSource: "ollama",
      legacyMaxTokens: true,
    },
  };
