import type { Selectable } from "kysely";
import type { Database, Queries } from "./database.ts";
import { type EventBody, type JobEvent, type Outcome, toEvent } from "./events.ts";
import { StoreError } from "./errors.ts";
import { newId, topics } from "./ids.ts";
import { insertEvents } from "./insert-events.ts";
import { Lease } from "./lease.ts";
import { type PageRange, takePage } from "./pages.ts";
import type { Tables } from "./tables.ts";
import { wake } from "./wake.ts";

export type JobStatus = "queued" | "running" | "waiting" | Outcome["status"];

/** What any process may ask of a job; it stays stored until the job has acted on it. */
export type Signal =
  | {
      type: "prompt";
      text: string;
      /** It takes the place of work that was left unfinished. */
      replaces?: boolean;
    }
  | { type: "event"; name: string; data: unknown }
  | { type: "cancel"; /** For the trace, when no person asked for it. */ reason?: string };

/** An idempotency key, with the hash of the request that came with it. */
export interface RequestKey {
  key: string;
  hash: string;
}

export interface JobSummary {
  id: string;
  root: string;
  agent: string;
  title: string;
  status: JobStatus;
  /** Whether a living process holds the lease. */
  held: boolean;
  created_at: string;
  updated_at: string;
}

export interface Job<Spec = unknown, Progress = object> extends JobSummary {
  /** The runner's own description of the job, fixed when it is created. */
  spec: Spec;
  /** The runner's own notes, with which a later process goes on. */
  progress: Partial<Progress>;
  outcome: Outcome | null;
  last_seq: number;
  /** Whose disk has its files, where machines share the store. Null until it is bound to one. */
  home: string | null;
  /** When a node should next run it, or was asked to. */
  wake_at: number | null;
}

const summaryColumns = [
  "id",
  "root",
  "agent",
  "title",
  "status",
  "holder",
  "created_at",
  "updated_at",
] as const;
const EVENTS_PER_PAGE = 200;

export class Jobs<Spec, Progress> {
  readonly #database: Database;
  readonly #tenant: string;
  readonly #home: string | undefined;

  constructor(database: Database, tenant: string, home?: string) {
    this.#home = home;
    this.#database = database;
    this.#tenant = tenant;
  }

  /** Stores a queued job with its first prompt, and returns its id. */
  async create(job: {
    id?: string;
    agent: string;
    title: string;
    prompt: string;
    spec: Spec;
    root?: string;
    progress?: Partial<Progress>;
    workdir?: string;
    /** Makes the call fail if the tenant has a job with that key. */
    once?: RequestKey;
    /** Hands the job to the nodes, with this first event. */
    detach?: EventBody;
    /** It is bound to the machine on which it begins, rather than to this one. */
    anywhere?: boolean;
  }): Promise<string> {
    const id = job.id ?? newId("job");
    const now = Date.now();
    await this.#database.transact(async (transaction) => {
      await transaction
        .insertInto("jobs")
        .values({
          id,
          tenant: this.#tenant,
          root: job.root ?? id,
          agent: job.agent,
          title: job.title,
          status: "queued",
          spec: JSON.stringify(job.spec),
          progress: JSON.stringify(job.progress ?? {}),
          created_at: now,
          updated_at: now,
          epoch: 0,
          home: job.anywhere ? null : this.#home,
          workdir: job.workdir,
          wake_at: job.detach && now,
        })
        .execute();
      await this.#insertSignal(transaction, id, { type: "prompt", text: job.prompt });
      if (job.once) {
        await transaction
          .insertInto("request_keys")
          .values({ tenant: this.#tenant, ...job.once, job: id })
          .execute();
      }
      if (job.detach) {
        const first = [{ time: now, body: job.detach }];
        await transaction.executeQuery(insertEvents(transaction, { job: id, epoch: 0 }, 0, first));
      }
    });
    this.#database.notify(topics.lists(this.#tenant));
    if (job.detach) this.#database.notify(topics.woken);
    return id;
  }

  findByKey(key: string): Promise<{ job: string; hash: string } | undefined> {
    return this.#database.queries
      .selectFrom("request_keys")
      .select(["job", "hash"])
      .where((where) => where.and({ tenant: this.#tenant, key }))
      .executeTakeFirst();
  }

  /** Whether a prompt waits for the job to take it. */
  async isPrompted(id: string): Promise<boolean> {
    const signals = await this.#database.queries
      .selectFrom("signals")
      .select("data")
      .where((where) => where.and({ tenant: this.#tenant, job: id }))
      .execute();
    return signals.some(({ data }) => (JSON.parse(data) as Signal).type === "prompt");
  }

  async get(id: string): Promise<Job<Spec, Progress> | undefined> {
    const row = await this.#select().selectAll().where("id", "=", id).executeTakeFirst();
    return row && this.#toJob(row);
  }

  /** What the job last committed as its `patch`. */
  async patch<Patch>(id: string): Promise<Patch | undefined> {
    const row = await this.#database.queries
      .selectFrom("patches")
      .select("data")
      .where((where) => where.and({ tenant: this.#tenant, job: id }))
      .executeTakeFirst();
    return row && JSON.parse(row.data);
  }

  /** Newest first. */
  async list({ status, ...range }: PageRange & { status?: JobStatus }): Promise<JobSummary[]> {
    const newest = takePage(this.#select().select(summaryColumns), range, "desc");
    const rows = await (status ? newest.where("status", "=", status) : newest).execute();
    return Promise.all(rows.map((row) => this.#toSummary(row)));
  }

  /** The jobs in a folder of this machine that have begun and not finished. */
  async unfinishedIn(workdir: string): Promise<Job<Spec, Progress>[]> {
    const begun = this.#select().selectAll().where("status", "in", ["running", "waiting"]);
    const rows = await begun.where("workdir", "=", workdir).execute();
    return (await Promise.all(rows.map((row) => this.#toJob(row)))).filter((job) => this.isHere(job));
  }

  /** Whether this machine has the job's files. */
  isHere(job: Pick<Job, "home">): boolean {
    return this.#home === undefined || job.home === this.#home;
  }

  /** Throws `Elsewhere` if another machine has the job's files. */
  async checkNotElsewhere(job: Pick<Job, "id" | "home">): Promise<void> {
    if (job.home !== null && !this.isHere(job))
      throw await elsewhere(this.#database.queries, job.id, job.home);
  }

  /**
   * Takes the job's lease, unless a living process holds it. Throws `Elsewhere` for a job whose files are on another
   * machine, unless the caller needs its `rowsOnly`.
   */
  async acquire(id: string, { rowsOnly = false } = {}): Promise<Lease<Spec, Progress> | undefined> {
    const database = this.#database;
    const holder = database.holder();
    const home = rowsOnly ? undefined : this.#home;
    const row = await database.transact(
      async (transaction) => {
        const current = await this.#select(transaction)
          .select(["holder", "home"])
          .where("id", "=", id)
          .executeTakeFirst();
        if (home !== undefined && current?.home && current.home !== home)
          throw await elsewhere(transaction, id, current.home);
        if (!current || (current.holder !== null && (await database.isAlive(current.holder))))
          return undefined;
        return (
          transaction
            .updateTable("jobs")
            .set((job) => ({ holder, epoch: job("epoch", "+", 1) }))
            // Whoever takes a job from the dead may only want to look at it, and it is still to be run.
            .$if(current.holder !== null, (update) => update.set({ wake_at: Date.now() }))
            .where("id", "=", id)
            .returningAll()
            .executeTakeFirst()
        );
      },
      { holder },
    );
    return (
      row && new Lease(database, this.#tenant, await this.#toJob(row), { epoch: row.epoch, holder, home })
    );
  }

  async signal(id: string, signal: Signal): Promise<void> {
    await this.#insertSignal(this.#database.queries, id, signal);
    this.#database.notify(topics.inbox(id));
  }

  /** Asks any node to run a job. */
  async wake(id: string): Promise<void> {
    await wake(this.#database.queries, this.#tenant, id);
    this.#database.notify(topics.woken);
  }

  /** Gives an event to each job that awaits it, once, and returns their ids. */
  async sendEvent(name: string, data: unknown): Promise<string[]> {
    const ids = await this.#database.transact(async (transaction) => {
      const rows = await transaction
        .updateTable("jobs")
        .set({ awaited_event: null, wake_at: Date.now() })
        .where((where) => where.and({ tenant: this.#tenant, awaited_event: name }))
        .returning("id")
        .execute();
      for (const { id } of rows) await this.#insertSignal(transaction, id, { type: "event", name, data });
      return rows.map((row) => row.id);
    });
    for (const topic of [...ids.map(topics.inbox), topics.woken]) this.#database.notify(topic);
    return ids;
  }

  /** The events stored so far after `after`, a page at a time. */
  async *events(id: string, after = 0): AsyncGenerator<JobEvent[]> {
    for (;;) {
      const rows = await this.#database.queries
        .selectFrom("events")
        .select(["seq", "time", "data"])
        .where((where) => where.and({ tenant: this.#tenant, job: id }))
        .where("seq", ">", after)
        .orderBy("seq")
        .limit(EVENTS_PER_PAGE)
        .execute();
      if (rows.length > 0) yield rows.map((row) => toEvent(id, row.seq, row.time, JSON.parse(row.data)));
      if (rows.length < EVENTS_PER_PAGE) return;
      after = rows.at(-1)!.seq;
    }
  }

  async latestEvent(id: string, type: JobEvent["type"]): Promise<JobEvent | undefined> {
    const row = await this.#database.queries
      .selectFrom("events")
      .select(["seq", "time", "data"])
      .where((where) => where.and({ tenant: this.#tenant, job: id, type }))
      .orderBy("seq", "desc")
      .limit(1)
      .executeTakeFirst();
    return row && toEvent(id, row.seq, row.time, JSON.parse(row.data));
  }

  /** Calls back when the job may have new events. Returns the function that stops it. */
  watch(id: string, listener: () => void): () => void {
    return this.#database.watch(topics.log(id), listener);
  }

  #select(queries = this.#database.queries) {
    return queries.selectFrom("jobs").where("tenant", "=", this.#tenant);
  }

  async #insertSignal(queries: Queries, job: string, signal: Signal): Promise<void> {
    await queries
      .insertInto("signals")
      .values({ tenant: this.#tenant, job, data: JSON.stringify(signal), created_at: Date.now() })
      .execute();
  }

  async #toSummary({
    holder,
    ...row
  }: Pick<Selectable<Tables["jobs"]>, (typeof summaryColumns)[number]>): Promise<JobSummary> {
    return {
      id: row.id,
      root: row.root,
      agent: row.agent,
      title: row.title,
      status: row.status as JobStatus,
      held: holder !== null && (await this.#database.isAlive(holder)),
      created_at: new Date(row.created_at).toISOString(),
      updated_at: new Date(row.updated_at).toISOString(),
    };
  }

  async #toJob(row: Selectable<Tables["jobs"]>): Promise<Job<Spec, Progress>> {
    const last = await this.#database.queries
      .selectFrom("events")
      .select("seq")
      .where("job", "=", row.id)
      .orderBy("seq", "desc")
      .limit(1)
      .executeTakeFirst();
    return {
      ...(await this.#toSummary(row)),
      spec: JSON.parse(row.spec),
      progress: JSON.parse(row.progress),
      outcome: row.outcome === null ? null : JSON.parse(row.outcome),
      last_seq: last?.seq ?? 0,
      home: row.home,
      wake_at: row.wake_at,
    };
  }
}

async function elsewhere(queries: Queries, id: string, home: string): Promise<StoreError> {
  const node = await queries.selectFrom("members").select("name").where("id", "=", home).executeTakeFirst();
  return new StoreError(
    "Elsewhere",
    node
      ? `The files of ${id} are on the node ${node.name}. Run this there, or set OZ0_URL to that node.`
      : `The files of ${id} are on the machine that started it. Run this there.`,
  );
}
