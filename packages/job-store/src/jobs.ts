import { acquireLease, elsewhere } from "./acquire-lease.ts";
import { createJob, type NewJob } from "./create-job.ts";
import type { Database } from "./database.ts";
import type { JobEvent } from "./events.ts";
import { topics } from "./ids.ts";
import {
  type Job,
  type JobRef,
  type JobStatus,
  type JobSummary,
  summaryColumns,
  toJob,
  toSummary,
} from "./job.ts";
import type { Lease } from "./lease.ts";
import { type PageRange, takePage } from "./pages.ts";
import { readEvents, readLatestEvent } from "./read-events.ts";
import { insertSignal, readSignals, sendEvent, type Signal } from "./signals.ts";
import { wake } from "./wake.ts";

/** What any process may do with a tenant's jobs. Writing a job's log takes its `Lease`. */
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
  create(job: NewJob<Spec, Progress>): Promise<string> {
    return createJob(this.#database, this.#tenant, job, this.#home);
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
    const signals = await readSignals(this.#database.queries, this.#ref(id));
    return signals.some(({ type }) => type === "prompt");
  }

  async get(id: string): Promise<Job<Spec, Progress> | undefined> {
    const row = await this.#select().selectAll().where("id", "=", id).executeTakeFirst();
    return row && toJob<Spec, Progress>(this.#database, row);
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
    return Promise.all(rows.map((row) => toSummary(this.#database, row)));
  }

  /** The jobs in a folder of this machine that have begun and not finished. */
  async unfinishedIn(workdir: string): Promise<Job<Spec, Progress>[]> {
    const begun = this.#select().selectAll().where("status", "in", ["running", "waiting"]);
    const rows = await begun.where("workdir", "=", workdir).execute();
    return (await Promise.all(rows.map((row) => toJob<Spec, Progress>(this.#database, row)))).filter((job) =>
      this.isHere(job),
    );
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
  acquire(id: string, { rowsOnly = false } = {}): Promise<Lease<Spec, Progress> | undefined> {
    return acquireLease(this.#database, this.#ref(id), rowsOnly ? undefined : this.#home);
  }

  async signal(id: string, signal: Signal): Promise<void> {
    await insertSignal(this.#database.queries, this.#ref(id), signal);
    this.#database.notify(topics.inbox(id));
  }

  /** Asks any node to run a job. */
  async wake(id: string): Promise<void> {
    await wake(this.#database.queries, this.#tenant, id);
    this.#database.notify(topics.woken);
  }

  /** Gives an event to each job that awaits it, once, and returns their ids. */
  sendEvent(name: string, data: unknown): Promise<string[]> {
    return sendEvent(this.#database, this.#tenant, name, data);
  }

  /** The events stored so far after `after`, a page at a time. */
  events(id: string, after = 0): AsyncGenerator<JobEvent[]> {
    return readEvents(this.#database.queries, this.#ref(id), after);
  }

  latestEvent(id: string, type: JobEvent["type"]): Promise<JobEvent | undefined> {
    return readLatestEvent(this.#database.queries, this.#ref(id), type);
  }

  /** Calls back when the job may have new events. Returns the function that stops it. */
  watch(id: string, listener: () => void): () => void {
    return this.#database.watch(topics.log(id), listener);
  }

  #select() {
    return this.#database.queries.selectFrom("jobs").where("tenant", "=", this.#tenant);
  }

  #ref(id: string): JobRef {
    return { tenant: this.#tenant, id };
  }
}
