import { type Queries, statement } from "../database.ts";
import { refuseIfCovered } from "./kill-switches.ts";
import type { Account, KillSwitchRefusal } from "./types.ts";

const POLL_MS = 200;

const selectSwitches = statement<object>()((queries) => queries.selectFrom("kill_switches").selectAll());

interface Watcher {
  account: Account;
  listener: (refusal: KillSwitchRefusal) => void;
  since: number;
  told: boolean;
}

/** One poll for all watchers. `Database.watch` would keep the process alive, and wake at every commit. */
export class KillSwitchWatch {
  readonly #queries: Queries;
  readonly #watchers = new Set<Watcher>();
  #timer?: NodeJS.Timeout;

  constructor(queries: Queries) {
    this.#queries = queries;
  }

  add(account: Account, listener: Watcher["listener"]): () => void {
    const watcher = { account, listener, since: Date.now(), told: false };
    this.#watchers.add(watcher);
    this.#timer ??= setInterval(() => void this.#poll(), POLL_MS).unref();
    return () => void this.#watchers.delete(watcher);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async #poll(): Promise<void> {
    if (this.#watchers.size === 0) return this.stop();
    const now = Date.now();
    // While the store cannot be read no call can be reserved either, and the next poll tries again.
    const result = await selectSwitches(this.#queries, {}).catch(() => undefined);
    if (!result?.rows.length) return;
    for (const watcher of this.#watchers) {
      const { account, since, told } = watcher;
      const switches = result.rows.filter(
        (row) => row.tenant === account.tenant && (row.active || row.since > since),
      );
      const refusal = refuseIfCovered(switches, account);
      watcher.told = refusal !== undefined;
      if (!refusal) continue;
      watcher.since = now;
      if (!told) watcher.listener(refusal);
    }
  }
}
