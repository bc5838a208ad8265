import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import type { Database, Queries } from "./database.ts";
import { StoreError } from "./errors.ts";
import { WEBHOOK } from "./outbox.ts";
import type { SecretKey } from "./secret-key.ts";
import { Settings } from "./settings.ts";

const KIND = "secret";
const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Secrets, encrypted with a key that lives outside the database and bound to their tenant and name. */
export class Secrets {
  readonly #database: Database;
  readonly #sealed: Settings<string>;
  readonly #tenant: string;
  readonly #key: SecretKey;
  readonly #kind: string;

  constructor(database: Database, tenant: string, key: SecretKey, kind = KIND) {
    this.#database = database;
    this.#sealed = new Settings(database.queries, tenant, kind);
    this.#tenant = tenant;
    this.#key = key;
    this.#kind = kind;
  }

  async set(name: string, value: string): Promise<void> {
    await this.#database.transact(async (transaction) => {
      if (this.#database.shared) await this.#checkKey(transaction);
      this.#key.createIfMissing();
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, this.#key.read(), nonce).setAAD(label(this.#tenant, name));
      const sealed = Buffer.concat([nonce, cipher.update(value), cipher.final(), cipher.getAuthTag()]);
      await new Settings(transaction, this.#tenant, this.#kind).set(name, sealed.toString("base64"));
    });
  }

  async get(name: string): Promise<string | undefined> {
    const stored = await this.#sealed.get(name);
    if (stored === undefined) return undefined;
    const value = this.#unseal(this.#tenant, name, stored);
    if (value !== undefined) return value;
    throw this.#unreadable(`The secret ${name}`);
  }

  async names(): Promise<string[]> {
    return [...(await this.#sealed.list()).keys()];
  }

  remove(name: string): Promise<boolean> {
    return this.#sealed.remove(name);
  }

  /** A node with a key of its own would store secrets that no other can read. */
  async #checkKey(transaction: Queries): Promise<void> {
    const stored = await transaction
      .selectFrom("settings")
      .selectAll()
      .where("kind", "in", [KIND, WEBHOOK])
      .execute();
    const fits = stored.some(
      (row) => this.#unseal(row.tenant, row.name, JSON.parse(row.value)) !== undefined,
    );
    if (stored.length > 0 && !fits) throw this.#unreadable("The secrets in this store");
  }

  #unseal(tenant: string, name: string, stored: string): string | undefined {
    const sealed = Buffer.from(stored, "base64");
    try {
      const decipher = createDecipheriv(CIPHER, this.#key.read(), sealed.subarray(0, NONCE_BYTES))
        .setAAD(label(tenant, name))
        .setAuthTag(sealed.subarray(-TAG_BYTES));
      return Buffer.concat([
        decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)),
        decipher.final(),
      ]).toString();
    } catch {
      return undefined;
    }
  }

  #unreadable(what: string): StoreError {
    const advice = this.#database.shared
      ? "Give this node the key that the others have, as OZ0_SECRET_KEY or secret.key. If it is lost, remove every secret and webhook, and set them again."
      : "Restore that key, or set the secret again.";
    return new StoreError(
      "SecretUnreadable",
      `${what} cannot be decrypted with ${this.#key.source}. ${advice}`,
    );
  }
}

function label(tenant: string, name: string): Buffer {
  return Buffer.from(JSON.stringify([tenant, name]));
}
