import { randomBytes } from "node:crypto";
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { StoreError } from "./errors.ts";

const KEY_BYTES = 32;

/** The key to the secrets: one that is given, or else a file's. */
export class SecretKey {
  /** For messages. */
  readonly source: string;
  readonly #file: string;
  readonly #given?: Buffer;

  constructor(file: string, given: string | undefined) {
    this.#file = file;
    this.source = given === undefined ? file : "the secret key that was given";
    if (given !== undefined) this.#given = parseKey(given.trim());
  }

  read(): Buffer {
    const key = this.#given ?? readFileSync(this.#file);
    // A person who makes the file writes the key as text.
    return key.length === KEY_BYTES ? key : parseKey(key.toString().trim());
  }

  // A link appears whole and never replaces a file, so racing processes end up with one key.
  createIfMissing(): void {
    if (this.#given || existsSync(this.#file)) return;
    const draft = `${this.#file}.${randomBytes(6).toString("hex")}`;
    writeFileSync(draft, randomBytes(KEY_BYTES), { mode: 0o600, flush: true });
    try {
      linkSync(draft, this.#file);
    } catch (error) {
      if (!existsSync(this.#file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
}

function parseKey(text: string): Buffer {
  if (/^[\da-f]{64}$/i.test(text)) return Buffer.from(text, "hex");
  if (/^[\w+/-]{43}=?$/.test(text)) return Buffer.from(text, "base64");
  throw new StoreError(
    "Unusable",
    `The secret key must be ${KEY_BYTES} bytes in base64 or hex. Make one with "openssl rand -base64 ${KEY_BYTES}", or print a store's own with "base64 < secret.key".`,
  );
}
