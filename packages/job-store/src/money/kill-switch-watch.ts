import { type Queries, statement } from "../database.ts";
import { refuseIfCovered } from "./kill-switches.ts";
import type { Account, KillSwitchRefusal } from "./types.ts";

const POLL_MS = 200;

const selectSwitches = statement<object>()((queries) => queries.selectFrom("kill_switches").selectAll());

interface Watcher {
  account: Account;
  listener: (refusal: KillSwitchRefusal) => void;
  /** When each switch was last turned on, at the last look. Only changes count, as machines' clocks differ. */
  seen?: Set<string>;
  told: boolean;
}

/** One poll for all watchers. `Database.watch` would keep the process alive, and wake at every commit. */
export class KillSwitchWatch {
  /** Resolves once every watcher has had its first look, after which it misses no switch, however brief. */
  ready: Promise<void> = Promise.resolve();
  readonly #queries: Queries;
  readonly #watchers = new Set<Watcher>();
  #timer?: NodeJS.Timeout;
  #polls = 0;
  #polled: Promise<void> = Promise.resolve();

  constructor(queries: Queries) {
    this.#queries = queries;
  }

  add(account: Account, listener: Watcher["listener"]): () => void {
    const watcher = { account, listener, told: false };
    this.#watchers.add(watcher);
    this.ready = this.#queuePoll();
    this.#timer ??= setInterval(() => void (this.#polls === 0 && this.#queuePoll()), POLL_MS).unref();
    return () => void this.#watchers.delete(watcher);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  // One at a time, with at most one waiting, so that an older answer never follows a newer one.
  #queuePoll(): Promise<void> {
    if (this.#polls < 2) {
      this.#polls++;
      this.#polled = this.#polled.then(() => this.#poll()).finally(() => this.#polls--);
    }
    return this.#polled;
  }

  async #poll(): Promise<void> {
    if (this.#watchers.size === 0) return this.stop();
    const watchers = [...this.#watchers];
    // While the store cannot be read no call can be reserved either, and the next poll tries again.
    const result = await selectSwitches(this.#queries, {}).catch(() => undefined);
    if (!result) return;
    const rows = result.rows.map((row) => ({
      ...row,
      turn: JSON.stringify([row.tenant, row.agent, row.provider, row.since]),
    }));
    const turns = new Set(rows.map((row) => row.turn));
    for (const watcher of watchers) {
      const { account, seen = turns, told } = watcher;
      const switches = rows.filter(
        (row) => row.tenant === account.tenant && (row.active || !seen.has(row.turn)),
      );
      const refusal = refuseIfCovered(switches, account);
      watcher.seen = turns;
      watcher.told = refusal !== undefined;
      if (refusal && !told && this.#watchers.has(watcher)) watcher.listener(refusal);
    }
  }
}
