export const FORMATS = ["openai-chat", "openai-responses", "anthropic-messages", "google-generate"] as const;

export type FormatName = (typeof FORMATS)[number];

/** The first of the harness's formats that the provider speaks. Throws, naming both lists, if there is none. */
export function pickFormat(
  harnessFormats: readonly FormatName[],
  providerFormats: readonly FormatName[],
): FormatName {
  const format = harnessFormats.find((name) => providerFormats.includes(name));
  if (format) return format;
  throw new Error(
    `The agent speaks ${harnessFormats.join(", ")}, but the provider speaks ${providerFormats.join(", ")}. ` +
      "Choose a model of a provider that speaks one of the agent's formats.",
  );
}

/** What the vendor's SDK takes as its base URL, for a proxy at `origin`. */
export function baseUrlFor(origin: string, format: FormatName): string {
  return format.startsWith("openai-") ? `${origin}/v1` : origin;
}
