import { type Database, type Queries, statement } from "./database.ts";
import { StoreError } from "./errors.ts";
import { type EventBody, type JobEvent, toEvent } from "./events.ts";
import { topics } from "./ids.ts";
import type { Job, Signal } from "./jobs.ts";
import { project } from "./project.ts";

export interface TimedEvent {
  time: number;
  body: EventBody;
}

/** What is committed in one transaction with a batch of events. */
export interface Alongside<Progress> {
  /** Merged into the job's progress. */
  progress?: Partial<Progress>;
  /** Signals that the events have dealt with. */
  consumed?: number[];
}

const advance = statement<{ id: string; epoch: number; count: number }>()((queries, value) =>
  queries
    .updateTable("jobs")
    .set((job) => ({ last_seq: job("last_seq", "+", value("count")) }))
    .where("id", "=", value("id"))
    .where("epoch", "=", value("epoch"))
    .returning("last_seq"),
);

const insertEvent = statement<{
  tenant: string;
  job: string;
  seq: number;
  time: number;
  type: string;
  data: string;
}>()((queries, value) =>
  queries.insertInto("events").values({
    tenant: value("tenant"),
    job: value("job"),
    seq: value("seq"),
    time: value("time"),
    type: value("type"),
    data: value("data"),
  }),
);

/** The sole right to write one job. Every write checks the epoch, so a replaced holder changes nothing. */
export class Lease<Spec = unknown, Progress = object> {
  /** The job when the lease was taken, with `progress` kept current. */
  readonly job: Job<Spec, Progress>;
  readonly #database: Database;
  readonly #tenant: string;
  readonly #epoch: number;

  constructor(database: Database, tenant: string, job: Job<Spec, Progress>, epoch: number) {
    this.job = job;
    this.#database = database;
    this.#tenant = tenant;
    this.#epoch = epoch;
  }

  /** Commits events together with what they mean for the job's status and its approvals. */
  async append(events: TimedEvent[], { progress, consumed }: Alongside<Progress> = {}): Promise<JobEvent[]> {
    const { id } = this.job;
    const tenant = this.#tenant;
    const stored = await this.#database.transact(async (transaction) => {
      const [row] = (await advance(transaction, { id, epoch: this.#epoch, count: events.length })).rows;
      if (!row) throw new StoreError("LeaseLost", `Another process has taken over ${id}.`);

      let seq = row.last_seq - events.length;
      const appended: JobEvent[] = [];
      for (const { time, body } of events) {
        appended.push(toEvent(id, ++seq, time, body));
        await insertEvent(transaction, {
          tenant,
          job: id,
          seq,
          time,
          type: body.type,
          data: JSON.stringify(body),
        });
        await project(transaction, { tenant, job: id, time }, body);
      }
      if (progress) await this.#saveProgress(transaction, progress);
      if (consumed?.length) await transaction.deleteFrom("signals").where("id", "in", consumed).execute();
      return appended;
    });
    this.#database.notify(topics.log(id));
    return stored;
  }

  /** The signals that wait for this job, oldest first. */
  async signals(): Promise<({ id: number } & Signal)[]> {
    const rows = await this.#database.queries
      .selectFrom("signals")
      .select(["id", "data"])
      .where((where) => where.and({ tenant: this.#tenant, job: this.job.id }))
      .orderBy("id")
      .execute();
    return rows.map((row) => ({ id: row.id, ...JSON.parse(row.data) }));
  }

  /** Calls back when a signal or an answer may have arrived. Returns the function that stops it. */
  watchInbox(listener: () => void): () => void {
    return this.#database.watch(topics.inbox(this.job.id), listener);
  }

  async release(): Promise<void> {
    await this.#database.queries
      .updateTable("jobs")
      .set((job) => ({ holder: null, epoch: job("epoch", "+", 1) }))
      .where((where) => where.and({ id: this.job.id, epoch: this.#epoch }))
      .execute();
    this.#database.notify(topics.log(this.job.id));
  }

  async #saveProgress(transaction: Queries, change: Partial<Progress>): Promise<void> {
    const progress = JSON.stringify(Object.assign(this.job.progress, change));
    await transaction.updateTable("jobs").set({ progress }).where("id", "=", this.job.id).execute();
  }
}
