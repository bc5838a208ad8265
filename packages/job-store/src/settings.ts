import type { Queries } from "./database.ts";

/** A tenant's named JSON values of one kind, such as its providers. */
export class Settings<Value> {
  readonly #queries: Queries;
  readonly #scope: { tenant: string; kind: string };

  constructor(queries: Queries, tenant: string, kind: string) {
    this.#queries = queries;
    this.#scope = { tenant, kind };
  }

  async get(name: string): Promise<Value | undefined> {
    const row = await this.#select().where("name", "=", name).executeTakeFirst();
    return row && JSON.parse(row.value);
  }

  /** Sorted by name. */
  async list(): Promise<Map<string, Value>> {
    const rows = await this.#select().orderBy("name").execute();
    return new Map(rows.map((row) => [row.name, JSON.parse(row.value)]));
  }

  async set(name: string, setting: Value): Promise<void> {
    const value = JSON.stringify(setting);
    await this.#queries
      .insertInto("settings")
      .values({ ...this.#scope, name, value })
      .onConflict((conflict) => conflict.columns(["tenant", "kind", "name"]).doUpdateSet({ value }))
      .execute();
  }

  /** False when there was none. */
  async remove(name: string): Promise<boolean> {
    const { numDeletedRows } = await this.#queries
      .deleteFrom("settings")
      .where((where) => where.and({ ...this.#scope, name }))
      .executeTakeFirst();
    return numDeletedRows > 0;
  }

  #select() {
    return this.#queries
      .selectFrom("settings")
      .select(["name", "value"])
      .where((where) => where.and(this.#scope));
  }
}
