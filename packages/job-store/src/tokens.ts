import { createHash, randomBytes } from "node:crypto";
import { type Database, statement } from "./database.ts";
import { topics } from "./ids.ts";
import type { Tables } from "./tables.ts";

export interface Token {
  tenant: string;
  name: string;
  role: string;
  created_at: string;
  /** Null for one that lasts until it is removed. */
  expires_at: string | null;
}

const columns = ["tenant", "name", "role", "created_at", "expires_at"] as const;

const selectByHash = statement<{ hash: string }>()((queries, value) =>
  queries.selectFrom("tokens").select(columns).where("hash", "=", value("hash")),
);

/** Bearer tokens. They are 256 random bits, so a plain hash keeps them safe at rest. */
export class Tokens {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Returns the token itself, which cannot be read again, or undefined when the tenant has one of that name. */
  async create(
    holder: Pick<Token, "tenant" | "name" | "role">,
    expiresAt?: number,
  ): Promise<string | undefined> {
    const token = newToken();
    const { numInsertedOrUpdatedRows } = await this.#database.queries
      .insertInto("tokens")
      .values({ ...holder, hash: hashToken(token), created_at: Date.now(), expires_at: expiresAt })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    return numInsertedOrUpdatedRows ? token : undefined;
  }

  /** One that has expired is not found. It stays in the list until it is removed. */
  async find(token: string): Promise<Token | undefined> {
    const { rows } = await selectByHash(this.#database.queries, { hash: hashToken(token) });
    return rows.filter(({ expires_at }) => expires_at === null || expires_at > Date.now()).map(toToken)[0];
  }

  /** Sorted by name. */
  async list(tenant: string): Promise<Token[]> {
    const tokens = this.#database.queries.selectFrom("tokens").select(columns);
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

function toToken({ created_at, expires_at, ...holder }: Omit<Tables["tokens"], "hash">): Token {
  const expiry = expires_at === null ? null : new Date(expires_at).toISOString();
  return { ...holder, created_at: new Date(created_at).toISOString(), expires_at: expiry };
}
