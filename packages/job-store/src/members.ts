import { sql } from "kysely";
import type { Database, Queries } from "./database.ts";
import { StoreError } from "./errors.ts";
import { topics } from "./ids.ts";
import type { JobRef } from "./job.ts";

export interface Traits {
  labels: string[];
  /** Its sandbox tier. */
  sandbox: number;
  /** How many jobs it runs at once. */
  slots: number;
  /** Whether Temporal brings it its jobs. */
  fleet: boolean;
  version: string;
}

/** A draining node takes no new jobs, and a removed one is not expected back. */
export type MemberState = "active" | "draining" | "removed";

/** A node as it lasts across restarts. Its id is that of its home. */
export interface Member extends Traits {
  id: string;
  name: string;
  state: MemberState;
  up: boolean;
}

const unfinished = ["queued", "running", "waiting"];

/** The nodes that have ever served this store, and which of them a job goes to. */
export class Members {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Adds or updates a node, which goes on draining if it was. */
  async enrol(id: string, name: string, traits: Traits): Promise<void> {
    await this.#database.transact(
      async (transaction) => {
        const listed = await transaction
          .selectFrom("members")
          .selectAll()
          .where("state", "<>", "removed")
          .execute();
        if (listed.some((other) => other.name === name && other.id !== id))
          throw new StoreError(
            "Unusable",
            `Another node is named ${name}. Choose another --name, or if that one is gone for good, run: oz0 node remove ${name}`,
          );
        const state = listed.find((member) => member.id === id)?.state ?? "active";
        const row = { name, state, traits: JSON.stringify(traits) };
        await transaction
          .insertInto("members")
          .values({ id, ...row })
          .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
          .execute();
      },
      { locks: [{ name: "members" }] },
    );
  }

  /** By name. */
  list(): Promise<Member[]> {
    return this.#read();
  }

  async get(id: string): Promise<Member | undefined> {
    return (await this.#read(id))[0];
  }

  /** Removing a node also wakes its unfinished jobs, so that they are ended. */
  async setState(id: string, state: MemberState): Promise<void> {
    await this.#database.transact(async (transaction) => {
      await transaction.updateTable("members").set({ state }).where("id", "=", id).execute();
      if (state !== "removed") return;
      const jobs = transaction.updateTable("jobs").set({ wake_at: Date.now() });
      await jobs.where("home", "=", id).where("status", "in", unfinished).execute();
    });
    this.#database.notify(topics.woken);
  }

  /** How many unfinished jobs each home has. */
  async countUnfinished(): Promise<Map<string, number>> {
    const rows = await this.#database.queries
      .selectFrom("jobs")
      .select(["home", sql<number>`count(*)`.as("count")])
      .where("status", "in", unfinished)
      .groupBy("home")
      .execute();
    return new Map(rows.map(({ home, count }) => [home ?? "", Number(count)]));
  }

  /** How many jobs run on each node or wait for one of its slots. */
  countBusy(): Promise<Map<string, number>> {
    return countBusy(this.#database.queries);
  }

  /** Notes that a job without a home goes to the least busy of `candidates`, and returns that one. */
  place(job: JobRef, candidates: Member[]): Promise<Member | undefined> {
    return this.#database.transact(
      async (transaction) => {
        const chosen = leastBusy(candidates, await countBusy(transaction, job.id));
        const update = transaction.updateTable("jobs").set({ placed: chosen?.id ?? null });
        await update.where((where) => where.and({ tenant: job.tenant, id: job.id })).execute();
        return chosen;
      },
      { locks: [{ name: "placement" }] },
    );
  }

  async #read(id?: string): Promise<Member[]> {
    const rows = await this.#database.queries
      .selectFrom("members")
      .leftJoin("nodes", "nodes.member", "members.id")
      .select(["members.id", "members.name", "members.state", "members.traits", "nodes.holder"])
      .$if(id !== undefined, (select) => select.where("members.id", "=", id!))
      .orderBy("members.name")
      .execute();
    const alive = await Promise.all(
      rows.map(async ({ holder }) => holder !== null && this.#database.isAlive(holder)),
    );
    const members = new Map<string, Member>();
    for (const [index, { id, name, state, traits }] of rows.entries()) {
      const up = alive[index]! || members.get(id)?.up === true;
      members.set(id, { id, name, state: state as MemberState, up, ...JSON.parse(traits) });
    }
    return [...members.values()];
  }
}

/** The node with the smallest share of its slots spoken for. */
export function leastBusy(nodes: Member[], busy: Map<string, number>): Member | undefined {
  const share = ({ id, slots }: Member) => (busy.get(id) ?? 0) / slots;
  return nodes.reduce((least, node) => (share(node) < share(least!) ? node : least), nodes.at(0));
}

async function countBusy(queries: Queries, except = ""): Promise<Map<string, number>> {
  const rows = await queries
    .selectFrom("jobs")
    .select([sql<string>`coalesce(home, placed, '')`.as("node"), sql<number>`count(*)`.as("count")])
    .where((where) => where("wake_at", "<=", Date.now()).or("holder", ">", ""))
    .whereRef("root", "=", "id")
    .where("id", "<>", except)
    .groupBy("node")
    .execute();
  return new Map(rows.map(({ node, count }) => [node, Number(count)]));
}
