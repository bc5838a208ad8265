/** Anything shorter is a placeholder, such as "ollama", and masking it would damage ordinary answers. */
const SHORTEST_SECRET = 8;
const NOTHING = Buffer.alloc(0);

/** The ways in which a provider might write a key when it echoes it. */
export function spellingsOf(key = ""): Buffer[] {
  if (key.length < SHORTEST_SECRET) return [];
  const escaped = JSON.stringify(key).slice(1, -1);
  const spellings = new Set([key, escaped, escaped.replaceAll("/", "\\/"), encodeURIComponent(key)]);
  return [...spellings].map((spelling) => Buffer.from(spelling));
}

export function redactText(text: string, secrets: readonly Buffer[]): string {
  return secrets.length === 0 ? text : mask(Buffer.from(text), secrets).toString();
}

/** Overwrites each secret with as many stars, in place. */
function mask(bytes: Buffer, secrets: readonly Buffer[]): Buffer {
  for (const secret of secrets) {
    for (let at = bytes.indexOf(secret); at !== -1; at = bytes.indexOf(secret, at + secret.length)) {
      bytes.fill("*", at, at + secret.length);
    }
  }
  return bytes;
}

/** Masks secrets in a stream, wherever it is split. It holds back only bytes that could begin one. */
export class Redactor {
  readonly #secrets: readonly Buffer[];
  #tail: Buffer = NOTHING;

  constructor(secrets: readonly Buffer[]) {
    this.#secrets = secrets;
  }

  push(chunks: Buffer[], last: boolean): Buffer {
    if (this.#tail.length > 0) chunks.unshift(this.#tail);
    const bytes = mask(chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks), this.#secrets);
    // No key holds a line break, and nearly every chunk ends with one.
    const safe = last || bytes[bytes.length - 1] === 0x0a ? bytes.length : this.#findPartialSecret(bytes);
    this.#tail = safe === bytes.length ? NOTHING : bytes.subarray(safe);
    return safe === bytes.length ? bytes : bytes.subarray(0, safe);
  }

  #findPartialSecret(bytes: Buffer): number {
    let first = bytes.length;
    for (const secret of this.#secrets) {
      for (let at = Math.max(0, bytes.length - secret.length + 1); at < first; at++) {
        if (bytes[at] === secret[0] && bytes.compare(secret, 0, bytes.length - at, at) === 0) first = at;
      }
    }
    return first;
  }
}
