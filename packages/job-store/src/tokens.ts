import { createHash, randomBytes } from "node:crypto";
import { type Database, statement } from "./database.ts";
import { topics } from "./ids.ts";

export interface Token {
  tenant: string;
  name: string;
  role: string;
  created_at: string;
}

const selectByHash = statement<{ hash: string }>()((queries, value) =>
  queries
    .selectFrom("tokens")
    .select(["tenant", "name", "role", "created_at"])
    .where("hash", "=", value("hash")),
);

/** Bearer tokens. They are 256 random bits, so a plain hash keeps them safe at rest. */
export class Tokens {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Returns the token itself, which cannot be read again, or undefined when the tenant has one of that name. */
  async create(holder: Omit<Token, "created_at">): Promise<string | undefined> {
    const token = newToken();
    const { numInsertedOrUpdatedRows } = await this.#database.queries
      .insertInto("tokens")
      .values({ ...holder, hash: hashToken(token), created_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    return numInsertedOrUpdatedRows ? token : undefined;
  }

  async find(token: string): Promise<Token | undefined> {
    const { rows } = await selectByHash(this.#database.queries, { hash: hashToken(token) });
    return rows.map(toToken)[0];
  }

  /** Sorted by name. */
  async list(tenant: string): Promise<Token[]> {
    const tokens = this.#database.queries
      .selectFrom("tokens")
      .select(["tenant", "name", "role", "created_at"]);
    return (await tokens.where("tenant", "=", tenant).orderBy("name").execute()).map(toToken);
  }

  /** False when there was none. */
  async remove(tenant: string, name: string): Promise<boolean> {
    const { numDeletedRows } = await this.#database.queries
      .deleteFrom("tokens")
      .where((where) => where.and({ tenant, name }))
      .executeTakeFirst();
    this.#database.notify(topics.tokens);
    return numDeletedRows > 0;
  }

  /** Calls back when a token may have been removed. Returns the function that stops it. */
  watch(listener: () => void): () => void {
    return this.#database.watch(topics.tokens, listener);
  }
}

export function newToken(): string {
  return `oz0_${randomBytes(32).toString("base64url")}`;
}

export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

function toToken(row: Omit<Token, "created_at"> & { created_at: number }): Token {
  return { ...row, created_at: new Date(row.created_at).toISOString() };
}
