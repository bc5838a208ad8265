import type { Database, Queries } from "./database.ts";
import { StoreError } from "./errors.ts";
import { type JobEvent, toEvent } from "./events.ts";
import { topics } from "./ids.ts";
import { EVENTS_PER_INSERT, insertEvents, type TimedEvent } from "./insert-events.ts";
import type { Job } from "./job.ts";
import { changesRows, project } from "./project.ts";
import { readSignals, type Signal } from "./signals.ts";

/** What is committed in one transaction with a batch of events. */
export interface Alongside<Progress> {
  /** Merged into the job's progress. */
  progress?: Partial<Progress>;
  /** Signals that the events have dealt with. */
  consumed?: number[];
  /** The event that the job awaits from now on, or null for none. */
  awaits?: string | null;
  /** A job that was announced when it was queued now runs. */
  starts?: true;
  /** What the job has changed, for machines that lack its files. It replaces what was kept before. */
  patch?: object;
}

/** The sole right to write one job. Every write checks the epoch, so a replaced holder changes nothing. */
export class Lease<Spec = unknown, Progress = object> {
  /** The job when the lease was taken, with `progress` and `last_seq` kept current. */
  readonly job: Job<Spec, Progress>;
  /**
   * Aborts with `LeaseLost` when this process has been out of touch with a shared store, shortly before another may
   * take the job. Stop all work on it then.
   */
  readonly lost: AbortSignal;
  readonly #database: Database;
  readonly #tenant: string;
  readonly #epoch: number;
  readonly #holder: string;
  #home: string | null | undefined;

  constructor(
    database: Database,
    tenant: string,
    job: Job<Spec, Progress>,
    { epoch, holder, home }: { epoch: number; holder: string; home?: string },
  ) {
    this.#home = home;
    this.job = job;
    this.#database = database;
    this.#tenant = tenant;
    this.#epoch = epoch;
    this.#holder = holder;
    this.lost = database.lost(holder);
  }

  /** Commits events together with what they mean for the job's status and its approvals. One at a time. */
  async append(events: TimedEvent[], alongside?: Alongside<Progress>): Promise<JobEvent[]> {
    const database = this.#database;
    const fence = { job: this.job.id, epoch: this.#epoch };
    const after = this.job.last_seq;
    // A plain batch, such as a decision that an agent waits for, is one statement.
    const plain = !alongside && !events.some(({ body }) => changesRows(body));
    const held =
      plain && events.length > 0 && events.length <= EVENTS_PER_INSERT
        ? (await database.write(insertEvents(database.queries, fence, after, events), this.#holder)) > 0
        : await database.transact((transaction) => this.#appendAll(transaction, events, alongside ?? {}), {
            holder: this.#holder,
          });
    if (!held) throw new StoreError("LeaseLost", `Another process has taken over ${fence.job}.`);

    this.job.last_seq += events.length;
    database.notify(topics.log(fence.job));
    if (!plain) database.notify(topics.lists(this.#tenant));
    return events.map(({ time, body }, index) => toEvent(fence.job, after + index + 1, time, body));
  }

  /** For a job that keeps no files: from its next commit on, any machine may take it. */
  dropHome(): void {
    this.#home &&= null;
  }

  /** The signals that wait for this job, oldest first. */
  signals(): Promise<({ id: number } & Signal)[]> {
    return readSignals(this.#database.queries, { tenant: this.#tenant, id: this.job.id });
  }

  /** Calls back when a signal or an answer may have arrived. Returns the function that stops it. */
  watchInbox(listener: () => void): () => void {
    return this.#database.watch(topics.inbox(this.job.id), listener);
  }

  /** Says when a node should next run the job. Whatever is given to the job after this moves that to now. */
  async wakeAt(time: number | null): Promise<void> {
    if (this.lost.aborted) return;
    await this.#database.queries
      .updateTable("jobs")
      .set({ wake_at: time })
      .where((where) => where.and({ id: this.job.id, epoch: this.#epoch }))
      .execute();
  }

  async release(): Promise<void> {
    if (this.lost.aborted) return;
    await this.#database.queries
      .updateTable("jobs")
      .set((job) => ({ holder: null, epoch: job("epoch", "+", 1) }))
      .where((where) => where.and({ id: this.job.id, epoch: this.#epoch }))
      .execute();
    this.#database.notify(topics.log(this.job.id));
    this.#database.notify(topics.woken);
  }

  async #appendAll(
    transaction: Queries,
    events: TimedEvent[],
    alongside: Alongside<Progress>,
  ): Promise<boolean> {
    const { id: job, last_seq: after } = this.job;
    const epoch = this.#epoch;
    const progress = JSON.stringify(Object.assign(this.job.progress, alongside.progress));
    const { numUpdatedRows } = await transaction
      .updateTable("jobs")
      .set({ progress, awaited_event: alongside.awaits, home: this.#home })
      .$if(!!alongside.starts, (update) => update.set({ status: "running", updated_at: Date.now() }))
      .where((where) => where.and({ id: job, epoch }))
      .executeTakeFirst();
    if (!numUpdatedRows) return false;

    for (let start = 0; start < events.length; start += EVENTS_PER_INSERT) {
      const part = events.slice(start, start + EVENTS_PER_INSERT);
      await transaction.executeQuery(insertEvents(transaction, { job, epoch }, after + start, part));
    }
    for (const { time, body } of events)
      await project(transaction, { tenant: this.#tenant, job, time }, body);
    const { consumed = [], patch } = alongside;
    if (patch) {
      const data = JSON.stringify(patch);
      await transaction
        .insertInto("patches")
        .values({ tenant: this.#tenant, job, data })
        .onConflict((conflict) => conflict.column("job").doUpdateSet({ data }))
        .execute();
    }
    if (consumed.length > 0) await transaction.deleteFrom("signals").where("id", "in", consumed).execute();
    return true;
  }
}
