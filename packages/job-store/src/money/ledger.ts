import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database } from "../database.ts";
import { StoreError } from "../errors.ts";
import { isValidCharge } from "./amounts.ts";
import { type Books, withBooks } from "./books.ts";
import { isPass } from "./decide-claim.ts";
import { findRoot } from "./find-root.ts";
import { KillSwitchWatch } from "./kill-switch-watch.ts";
import { refuseIfCovered, selectActiveSwitches } from "./kill-switches.ts";
import { chargeLostCalls, closeReservation, openReservation } from "./reservations.ts";
import type { ScopeColumns } from "./tables.ts";
import type { Account, Charge, Claim, KillSwitchRefusal, Payer, Refusal, Reservation } from "./types.ts";

/** How often waiting calls look for room that another process, a death or a new period has freed. */
const RETRY_MS = 25;

interface Pending<Result> {
  resolve: (result: Result) => void;
  reject: (reason: unknown) => void;
}
type Reserve = Pending<Reservation | Refusal> & {
  account: Account;
  claim: Claim;
  signal: AbortSignal | undefined;
};
type Settle = Pending<void> & { reservation: Reservation; charges: readonly Charge[] };

/**
 * The `Ledger` of `@oz0/llm-proxy`, shared by every process that opens the store. What is asked of it within one turn
 * of the event loop is committed in one transaction.
 */
export class Ledger {
  readonly #database: Database;
  readonly #killSwitches: KillSwitchWatch;
  readonly #payers = new WeakMap<Account, Payer>();
  #reserves: Reserve[] = [];
  #settles: Settle[] = [];
  #committed: Promise<void> = Promise.resolve();
  #scheduled = false;
  #retry?: NodeJS.Timeout;
  #closed = false;

  constructor(database: Database) {
    this.#database = database;
    this.#killSwitches = new KillSwitchWatch(database.queries);
  }

  reserve(account: Account, claim: Claim, signal?: AbortSignal): Promise<Reservation | Refusal> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw closedError();
      if (account.job === "" || !isValidClaim(claim)) {
        throw new RangeError(`The job "${account.job}" cannot claim ${JSON.stringify(claim)}.`);
      }
      this.#reserves.push({ account, claim, signal, resolve, reject });
      this.#schedule();
    });
  }

  /** If the commit fails this rejects, and the ledger keeps trying. A second settlement changes nothing. */
  async settle(reservation: Reservation, charges: readonly Charge[]): Promise<void> {
    if (this.#closed) throw closedError();
    const valid = charges.every(isValidCharge);
    await new Promise<void>((resolve, reject) => {
      this.#settles.push({
        reservation,
        charges: valid ? charges : [{ ...reservation.ifLost, estimated: true }],
        resolve,
        reject,
      });
      this.#schedule();
    });
    if (!valid)
      throw new RangeError(
        `An estimate was charged, because these are not whole amounts: ${JSON.stringify(charges)}.`,
      );
  }

  watchKillSwitch(account: Account, listener: (refusal: KillSwitchRefusal) => void): () => void {
    return this.#killSwitches.add(account, listener);
  }

  /** Whether a cap in USD covers the account, so that a model with no known price would be refused. */
  needsPrice(account: Account): Promise<boolean> {
    return withBooks(this.#database, async (books) => {
      const caps = await books.covering(await this.#findPayer(books, account));
      return caps.some((cap) => cap.unit === "nanoUsd" && !isPass(cap));
    });
  }

  /** Commits the settlements that are under way, and fails the calls that wait. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#killSwitches.stop();
    clearTimeout(this.#retry);
    await this.#committed;
    await this.#commit();
  }

  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    this.#committed = this.#committed.then(async () => {
      await nextTurn();
      this.#scheduled = false;
      await this.#commit();
    });
  }

  async #commit(): Promise<void> {
    const settles = this.#settles.splice(0);
    const reserves = this.#reserves.splice(0).filter(({ signal, reject }) => {
      if (!signal?.aborted && !this.#closed) return true;
      reject(signal?.aborted ? signal.reason : closedError());
      return false;
    });
    if (settles.length + reserves.length === 0) return;
    try {
      const outcomes = await withBooks(this.#database, (books) => this.#write(books, settles, reserves));
      for (const settle of settles) settle.resolve();
      const waiting: Reserve[] = [];
      for (const [index, outcome] of outcomes.entries()) {
        if (outcome === "wait") waiting.push(reserves[index]!);
        else reserves[index]!.resolve(outcome);
      }
      this.#reserves = waiting.concat(this.#reserves);
      if (waiting.length > 0) this.#retryLater()?.ref();
    } catch (error) {
      for (const pending of [...settles, ...reserves]) pending.reject(error);
      // Dropping them would lose their charges, and hold their room for as long as this process lives.
      this.#settles = settles.concat(this.#settles);
      if (settles.length > 0) this.#retryLater();
    }
  }

  async #write(books: Books, settles: Settle[], reserves: Reserve[]) {
    const holder = this.#database.holder();
    for (const { reservation, charges } of settles)
      await closeReservation(books, holder, reservation, charges);

    const switches = new Map<string, ScopeColumns[]>();
    const outcomes: (Reservation | Refusal | "wait")[] = [];
    for (const { account, claim } of reserves) {
      const { tenant } = account;
      if (!switches.has(tenant))
        switches.set(tenant, (await selectActiveSwitches(books.queries, { tenant })).rows);
      outcomes.push(
        refuseIfCovered(switches.get(tenant)!, account) ??
          (await openReservation(books, holder, await this.#findPayer(books, account), claim)),
      );
    }
    return outcomes;
  }

  async #findPayer(books: Books, account: Account): Promise<Payer> {
    let payer = this.#payers.get(account);
    if (!payer) {
      const { tenant, job, agent, provider } = account;
      payer = { tenant, job, agent, provider, root: await findRoot(books.queries, tenant, job) };
      this.#payers.set(account, payer);
    }
    return payer;
  }

  #retryLater(): NodeJS.Timeout | undefined {
    if (this.#closed) return undefined;
    return (this.#retry ??= setTimeout(() => {
      this.#retry = undefined;
      // A fault of the store shows in the commit that follows, where there are callers to tell.
      this.#committed = this.#committed.then(() => chargeLostCalls(this.#database)).catch(() => {});
      this.#schedule();
    }, RETRY_MS).unref());
  }
}

/** One that is not would fail the transaction that it shares with other calls. */
function isValidClaim({ least, most, ifLost }: Claim): boolean {
  const inOrder = (low: number | null, high: number | null) =>
    low === null || high === null ? low === high : low >= 0 && low <= high;
  return inOrder(least.nanoUsd, most.nanoUsd) && inOrder(least.tokens, most.tokens) && isValidCharge(ifLost);
}

function closedError(): StoreError {
  return new StoreError("Unusable", "The store is closed.");
}
