/** Copies text or JSON data without the secrets in it. */
export type Scrub = <Value>(value: Value) => Value;

// Anything shorter is found all over ordinary text.
const shortestSecret = 4;
const shortestLine = 16;

/** Replaces each secret with `[secret]`: as it is, and as JSON, a URL or base64 would spell it. */
export function createScrubber(secrets: Iterable<string>): Scrub {
  const spellings = [...secrets]
    .map((secret) => secret.trim())
    .filter((secret) => secret.length >= shortestSecret)
    .flatMap(spell);
  if (spellings.length === 0) return (value) => value;
  const longestFirst = [...new Set(spellings)].sort((a, b) => b.length - a.length);
  const scrubText = (text: string) =>
    longestFirst.reduce((rest, secret) => rest.replaceAll(secret, "[secret]"), text);

  const scrub = (value: unknown): unknown => {
    if (typeof value === "string") return scrubText(value);
    if (typeof value === "number") return scrubText(`${value}`) === `${value}` ? value : "[secret]";
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(scrub);
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [scrubText(key), scrub(child)]));
  };
  return scrub as Scrub;
}

function spell(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const json = JSON.stringify(secret).slice(1, -1);
  return [
    secret,
    json,
    json.replaceAll("/", "\\/"),
    encodeURIComponent(bytes.toString()),
    new URLSearchParams({ "": secret }).toString().slice(1),
    bytes.toString("base64"),
    ...spellInsideBase64(bytes),
    // A key file may be printed in part, or with other line ends.
    ...secret
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => line.length >= shortestLine),
  ];
}

// Inside longer base64, such as a Basic header, a secret starts at any of three offsets.
function spellInsideBase64(bytes: Buffer): string[] {
  return [0, 1, 2]
    .map((offset) => bytes.subarray(offset, bytes.length - ((bytes.length - offset) % 3)).toString("base64"))
    .filter((text) => text.length >= 8);
}
