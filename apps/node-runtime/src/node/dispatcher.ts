import { setTimeout as sleep } from "node:timers/promises";
import { type JobEvent, type JobRef, type Store, StoreError } from "@oz0/job-store";
import type { Run } from "../job/run.ts";
import type { Tenant } from "../tenant.ts";
import type { JobSource } from "./job-source.ts";
import { Passes } from "./passes.ts";
import { runDetached } from "./run-detached.ts";

export interface Logger {
  info(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

export interface DispatcherOptions {
  store: Store;
  source: JobSource;
  tenantOf: (name: string) => Tenant;
  concurrency: number;
  /** How long running jobs get to finish when the node drains. After that they are parked. */
  drainMs: number;
  onEvents: (tenant: string, job: string, events: JobEvent[]) => void | Promise<void>;
  logger: Logger;
}

interface Slot {
  park: AbortController;
  done: Promise<void>;
  /** Since when it has waited for a person, if its agent could take that up again in a new process. */
  idleSince?: number;
}

// Parking costs a model call and a restart, so a person first gets time to answer: more of it when nobody is queued.
const PARK_AFTER_MS = 15 * 60_000;
const PARK_FOR_OTHERS_AFTER_MS = 2000;
/** Times that have come and processes that have died announce themselves to nobody. */
const SWEEP_MS = 1000;
const RETRY_MS = 2000;

/** Decides when a job runs on this node: oldest first, a limited number at once. */
export class Dispatcher {
  readonly #options: DispatcherOptions;
  readonly #slots = new Map<string, Slot>();
  readonly #stopLooking: () => void;
  #draining = false;
  readonly #looks = new Passes(
    () => this.#fillSlots(),
    (error) => this.#report(error),
  );

  constructor(options: DispatcherOptions) {
    this.#options = options;
    const stopWatching = options.source.watch(this.#looks.request);
    const sweep = setInterval(() => void this.#sweep(), SWEEP_MS);
    this.#stopLooking = () => {
      stopWatching();
      clearInterval(sweep);
    };
    void this.#sweep();
  }

  get running(): number {
    return this.#slots.size;
  }

  /** Takes no more jobs, and resolves when each of its own has finished or is parked for the next node. */
  async drain(): Promise<void> {
    this.#draining = true;
    this.#stopLooking();
    await this.#looks.done;
    const slots = [...this.#slots.values()];
    for (const slot of slots) if (slot.idleSince !== undefined) slot.park.abort();
    const deadline = setTimeout(() => slots.forEach((slot) => slot.park.abort()), this.#options.drainMs);
    await Promise.all(slots.map((slot) => slot.done));
    clearTimeout(deadline);
  }

  async #sweep(): Promise<void> {
    await this.#options.source.sweep().catch((error) => this.#report(error));
    this.#looks.request();
  }

  async #fillSlots(): Promise<void> {
    if (this.#draining) return;
    const { source, concurrency } = this.#options;
    const due = (await source.due(concurrency + this.#slots.size)).filter((job) => !this.#slots.has(job.id));
    while (due.length > 0 && this.#slots.size < concurrency && !this.#draining) {
      const job = due.shift()!;
      const taking = this.#take(job);
      source.taken(
        job,
        taking.then(
          (slot) => slot?.done,
          () => {},
        ),
      );
      await taking;
    }
    this.#parkIdle(due.length);
  }

  async #take(job: JobRef): Promise<Slot | undefined> {
    const tenant = this.#options.tenantOf(job.tenant);
    const lease = await tenant.jobs.acquire(job.id).catch((error: unknown) => {
      // Another node began it meanwhile.
      if (!(error instanceof StoreError && error.code === "Elsewhere")) throw error;
    });
    return lease ? this.#start(tenant, lease) : undefined;
  }

  #parkIdle(queued: number): void {
    const idle = [...this.#slots.values()].filter((slot) => slot.idleSince !== undefined);
    for (const [rank, slot] of idle.sort((a, b) => a.idleSince! - b.idleSince!).entries()) {
      if (Date.now() - slot.idleSince! > (rank < queued ? PARK_FOR_OTHERS_AFTER_MS : PARK_AFTER_MS))
        slot.park.abort();
    }
  }

  #start(tenant: Tenant, lease: Run["lease"]): Slot {
    const { id, progress } = lease.job;
    const park = new AbortController();
    const onEvents = (events: JobEvent[]) => {
      for (const { type } of events) {
        if (type === "job.waiting" && progress.canLoad) slot.idleSince = Date.now();
        if (type === "job.resumed") slot.idleSince = undefined;
      }
      if (this.#draining && slot.idleSince !== undefined) park.abort();
      return events.length > 0 ? this.#options.onEvents(tenant.name, id, events) : undefined;
    };
    const done = runDetached(tenant, lease, { park: park.signal, onEvents })
      .then(
        () => {},
        (error) => this.#handBack(tenant, lease, error),
      )
      .finally(() => {
        this.#slots.delete(id);
        this.#looks.request();
      });
    const slot: Slot = { park, done };
    this.#slots.set(id, slot);
    return slot;
  }

  // The store could not be written, as on a full disk. The job is recovered like a crashed one once it can be.
  async #handBack(tenant: Tenant, lease: Run["lease"], cause: unknown): Promise<void> {
    this.#report(cause, lease.job.id);
    while (!this.#draining) {
      await sleep(RETRY_MS);
      try {
        await lease.release();
        return await tenant.jobs.wake(lease.job.id);
      } catch (error) {
        this.#report(error, lease.job.id);
      }
    }
  }

  #report(error: unknown, job?: string): undefined {
    this.#options.logger.error({ job, error: String(error) }, "The store failed; trying again");
  }
}
