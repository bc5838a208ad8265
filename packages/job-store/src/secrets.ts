import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { Queries } from "./database.ts";
import { StoreError } from "./errors.ts";
import { Settings } from "./settings.ts";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Secrets, encrypted with a key that lives outside the database and bound to their tenant and name. */
export class Secrets {
  readonly #sealed: Settings<string>;
  readonly #tenant: string;
  readonly #keyFile: string;

  constructor(queries: Queries, tenant: string, keyFile: string) {
    this.#sealed = new Settings(queries, tenant, "secret");
    this.#tenant = tenant;
    this.#keyFile = keyFile;
  }

  async set(name: string, value: string): Promise<void> {
    createKey(this.#keyFile);
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, readFileSync(this.#keyFile), nonce).setAAD(this.#label(name));
    const sealed = Buffer.concat([nonce, cipher.update(value), cipher.final(), cipher.getAuthTag()]);
    await this.#sealed.set(name, sealed.toString("base64"));
  }

  async get(name: string): Promise<string | undefined> {
    const stored = await this.#sealed.get(name);
    if (stored === undefined) return undefined;
    const sealed = Buffer.from(stored, "base64");
    try {
      const decipher = createDecipheriv(CIPHER, readFileSync(this.#keyFile), sealed.subarray(0, NONCE_BYTES))
        .setAAD(this.#label(name))
        .setAuthTag(sealed.subarray(-TAG_BYTES));
      return Buffer.concat([
        decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)),
        decipher.final(),
      ]).toString();
    } catch (cause) {
      throw new StoreError(
        "SecretUnreadable",
        `The secret ${name} cannot be decrypted with ${this.#keyFile}. Restore that file, or set the secret again.`,
        { cause },
      );
    }
  }

  async names(): Promise<string[]> {
    return [...(await this.#sealed.list()).keys()];
  }

  remove(name: string): Promise<boolean> {
    return this.#sealed.remove(name);
  }

  #label(name: string): Buffer {
    return Buffer.from(JSON.stringify([this.#tenant, name]));
  }
}

// A link appears whole and never replaces a file, so racing processes end up with one key.
function createKey(path: string): void {
  if (existsSync(path)) return;
  const draft = `${path}.${randomBytes(6).toString("hex")}`;
  writeFileSync(draft, randomBytes(32), { mode: 0o600, flush: true });
  try {
    linkSync(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft);
  }
}
