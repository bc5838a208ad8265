import { type Database, statement } from "./database.ts";
import { topics } from "./ids.ts";
import type { JobRef } from "./job.ts";

export interface NodeInfo {
  name: string;
  started_at: string;
}

const REJOIN_MS = 100;

// An idle node asks these again and again.
const selectDue = statement<{ now: number; home: string | null; limit: number }>()((queries, value) => {
  const draining = queries
    .selectFrom("members")
    .select("id")
    .where("id", "=", value("home"))
    .where("state", "=", "draining");
  return queries
    .selectFrom("jobs")
    .select(["tenant", "id"])
    .where("wake_at", "<=", value("now"))
    .where("holder", "is", null)
    .where((where) =>
      where("home", "=", value("home")).or(where("home", "is", null).and(where.not(where.exists(draining)))),
    )
    .orderBy("wake_at")
    .limit(value("limit"));
});
const selectHolders = statement<object>()((queries) =>
  queries.selectFrom("jobs").select("holder").distinct().where("holder", "is not", null),
);
const selectTenants = statement<{ kind: string }>()((queries, value) =>
  queries.selectFrom("settings").select("tenant").distinct().where("kind", "=", value("kind")),
);

/** What the processes that run detached jobs need. It is the one part of the store that looks across tenants. */
export class Nodes {
  readonly #database: Database;
  readonly #home: string | undefined;
  #joinedAs?: string;

  constructor(database: Database, home?: string) {
    this.#home = home;
    this.#database = database;
  }

  /** Lists this process as a node for as long as it lives, or until `leave`. */
  async join(name: string, member: string | null = null): Promise<void> {
    await this.#enlist({ name, member, started_at: Date.now() });
  }

  async leave(): Promise<void> {
    const holder = this.#joinedAs;
    this.#joinedAs = undefined;
    if (holder !== undefined) await this.#remove(holder);
  }

  /** A node that was out of touch for too long has lost its holder, and comes back under a new one. */
  async #enlist(node: { name: string; member: string | null; started_at: number }): Promise<void> {
    const holder = this.#database.holder();
    this.#joinedAs = holder;
    // Failing for want of the store loses the new holder too, which leads to the next attempt.
    const comeBack = () => this.#joinedAs === holder && this.#enlist(node).catch(() => {});
    this.#database
      .lost(holder)
      .addEventListener("abort", () => setTimeout(() => void comeBack(), REJOIN_MS).unref());
    await this.#database.queries
      .insertInto("nodes")
      .values({ ...node, holder })
      .execute();
  }

  async #remove(holder: string): Promise<void> {
    await this.#database.queries.deleteFrom("nodes").where("holder", "=", holder).execute();
  }

  /** The living nodes. */
  async list(): Promise<NodeInfo[]> {
    const living: NodeInfo[] = [];
    for (const node of await this.#database.queries
      .selectFrom("nodes")
      .selectAll()
      .orderBy("name")
      .execute()) {
      if (!(await this.#database.isAlive(node.holder))) await this.#remove(node.holder);
      else living.push({ name: node.name, started_at: new Date(node.started_at).toISOString() });
    }
    return living;
  }

  /** The ids of a few living members, the same ones for everyone who asks. */
  async firstLiving(count: number): Promise<string[]> {
    for (;;) {
      const nodes = this.#database.queries.selectFrom("nodes").select(["holder", "member"]);
      const first = await nodes.orderBy("started_at").orderBy("holder").limit(count).execute();
      const alive = await Promise.all(first.map(({ holder }) => this.#database.isAlive(holder)));
      if (alive.every(Boolean)) return first.flatMap(({ member }) => member ?? []);
      for (const { holder } of first.filter((_, index) => !alive[index])) await this.#remove(holder);
    }
  }

  /** The jobs that nobody holds and that are to run here by now, soonest first. A draining node gets only its own. */
  async due(limit: number): Promise<JobRef[]> {
    const values = { now: Date.now(), home: this.#home ?? null, limit };
    return (await selectDue(this.#database.queries, values)).rows;
  }

  /** The jobs whose process died while it held them: those that can run here, or all. */
  async abandoned({ anywhere = false } = {}): Promise<JobRef[]> {
    const { queries } = this.#database;
    const found: JobRef[] = [];
    const holders = (await selectHolders(queries, {})).rows;
    const alive = await Promise.all(holders.map(({ holder }) => this.#database.isAlive(holder!)));
    for (const { holder } of holders.filter((_, index) => !alive[index])) {
      const held = queries.selectFrom("jobs").select(["tenant", "id", "home"]).where("holder", "=", holder);
      for (const { home, ...job } of await held.execute())
        if (anywhere || home === null || home === this.#home) found.push(job);
    }
    return found;
  }

  /** The tenants that have a setting of this kind. */
  async tenantsWith(kind: string): Promise<string[]> {
    return (await selectTenants(this.#database.queries, { kind })).rows.map((row) => row.tenant);
  }

  /** Calls back when a job may have been woken. Returns the function that stops it. */
  watch(listener: () => void): () => void {
    return this.#database.watch(topics.woken, listener);
  }
}
