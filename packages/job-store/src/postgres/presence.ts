import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { StoreError } from "../errors.ts";
import { raw } from "./connection.ts";
import type { Control } from "./control.ts";
import type { Server } from "./server.ts";

const BEATS_PER_EXPIRY = 10;
/** The rest of the expiry is the time that a process has to stop its agents. */
const TRUSTED_SHARE = 0.75;

const EXPIRES_AT = "clock_timestamp() + $2 * interval '1 millisecond'";
const REGISTER = `insert into holders values ($1, ${EXPIRES_AT}, $3) on conflict do nothing`;
const RENEW = `update holders set expires_at = ${EXPIRES_AT} where name = $1 and expires_at > clock_timestamp()`;

// Deleting makes the verdict final: a heartbeat that races with it either came first or finds no row.
const FIND_LIVING = `with dead as (
    delete from holders where name = any($1) and expires_at <= clock_timestamp() returning name, client
  )
  select array(select name from holders where name = any($1) except select name from dead) as living,
    (select count(pg_terminate_backend(pid)) from dead join pg_stat_activity on application_name = client
      where usename = current_user and xact_start is not null and pid <> pg_backend_pid())`;

interface Identity {
  name: string;
  loss: AbortController;
  /** On this process's monotonic clock, counted from when the last heartbeat that arrived was sent. */
  trustedUntil: number;
  fence?: NodeJS.Timeout;
  beat?: NodeJS.Timeout;
}

/** Tells living processes from dead ones by heartbeats, which expire on the database's clock. */
export class Presence {
  /** Settles when others can see the current holder, or it is lost. */
  registered: Promise<void> = Promise.resolve();
  readonly #server: Server;
  readonly #control: Control;
  #own?: Identity;
  #asked?: { holders: Set<string>; living: Promise<Set<string>> };

  constructor(server: Server, control: Control) {
    this.#server = server;
    this.#control = control;
  }

  holder(): string {
    return (this.#trusted() ?? this.#register()).name;
  }

  lost(holder: string): AbortSignal {
    const own = this.#trusted();
    return own?.name === holder ? own.loss.signal : AbortSignal.abort(this.#lossError());
  }

  /** The row is left to expire, so that nobody takes over before this process has stopped its work. */
  lose(holder: string): void {
    if (this.#own?.name === holder) this.#retire().loss.abort(this.#lossError());
  }

  /** The questions of one turn of the event loop share a query. */
  async isAlive(holder: string): Promise<boolean> {
    const { holders, living } = (this.#asked ??= { holders: new Set(), living: this.#findLiving() });
    holders.add(holder);
    return (await living).has(holder);
  }

  async close(): Promise<void> {
    if (!this.#own) return;
    const { name } = this.#retire();
    await this.registered;
    await this.#control.execute(raw("delete from holders where name = $1", name));
  }

  async #findLiving(): Promise<Set<string>> {
    await nextTurn();
    const holders = [...this.#asked!.holders];
    this.#asked = undefined;
    const { rows } = await this.#control.execute<{ living: string[] }>(raw(FIND_LIVING, holders));
    return new Set(rows[0]!.living);
  }

  // A process that wakes from a pause may get here before its timers run.
  #trusted(): Identity | undefined {
    if (this.#own && performance.now() > this.#own.trustedUntil) this.lose(this.#own.name);
    return this.#own;
  }

  #register(): Identity {
    const own: Identity = { name: randomUUID(), loss: new AbortController(), trustedUntil: Infinity };
    setMaxListeners(0, own.loss.signal);
    this.#own = own;
    const sentAt = performance.now();
    this.registered = this.#control
      .execute(raw(REGISTER, own.name, this.#server.expiryMs, this.#server.client))
      .then(
        () => this.#trust(own, sentAt, 0),
        () => this.lose(own.name),
      );
    return own;
  }

  async #renew(own: Identity): Promise<void> {
    if (this.#trusted() !== own) return;
    const sentAt = performance.now();
    const renewal = await this.#control
      .executeOnce(raw(RENEW, own.name, this.#server.expiryMs))
      .catch(() => undefined);
    if (this.#trusted() !== own) return;
    if (!renewal) this.#renewLater(own, 1 / 10);
    else if (renewal.numAffectedRows) this.#trust(own, sentAt, 1);
    else this.lose(own.name);
  }

  #trust(own: Identity, sentAt: number, beats: number): void {
    if (this.#own !== own) return;
    own.trustedUntil = sentAt + this.#server.expiryMs * TRUSTED_SHARE;
    clearTimeout(own.fence);
    own.fence = setTimeout(
      () => this.lose(own.name),
      Math.max(0, own.trustedUntil - performance.now()),
    ).unref();
    this.#renewLater(own, beats);
  }

  #renewLater(own: Identity, beats: number): void {
    const delay = (beats * this.#server.expiryMs) / BEATS_PER_EXPIRY;
    own.beat = setTimeout(() => void this.#renew(own), delay).unref();
  }

  #retire(): Identity {
    const own = this.#own!;
    this.#own = undefined;
    clearTimeout(own.fence);
    clearTimeout(own.beat);
    return own;
  }

  #lossError(): StoreError {
    return new StoreError(
      "LeaseLost",
      `This process was out of touch with the store at ${this.#server.label} for too long, so another may take over its jobs.`,
    );
  }
}
