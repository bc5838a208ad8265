import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database } from "../database.ts";
import { closedError } from "../errors.ts";
import { isValidCharge } from "./amounts.ts";
import { withBooks } from "./books.ts";
import { isPass } from "./decide-claim.ts";
import { findRoot } from "./find-root.ts";
import { KillSwitchWatch } from "./kill-switch-watch.ts";
import { refuseIfCovered, selectActiveSwitches } from "./kill-switches.ts";
import { chargeLostCalls, closeReservation, openReservation } from "./reservations.ts";
import { reserveAtOnce, settleAtOnce } from "./shortcuts.ts";
import type {
  Account,
  Amount,
  Charge,
  Claim,
  KillSwitchRefusal,
  Payer,
  Refusal,
  Reservation,
} from "./types.ts";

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
type Outcome = Reservation | Refusal | "wait";
type Settle = Pending<void> & { reservation: Reservation; charges: readonly Charge[] };

/**
 * The `Ledger` of `@oz0/llm-proxy`, shared by every process that opens the store. What is asked of it within one turn
 * of the event loop is committed in one transaction.
 */
export class Ledger {
  readonly #database: Database;
  readonly #killSwitches: KillSwitchWatch;
  readonly #payers = new WeakMap<Account, Payer>();
  /** Their last claim was not granted in full, so the shortcut would only cost the next one a round trip. */
  readonly #nearCap = new WeakSet<Payer>();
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
  async needsPrice(account: Account): Promise<boolean> {
    const payer = await this.#findPayer(account);
    return withBooks(this.#database, [payer], async (books) => {
      const caps = await books.covering(payer);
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
      const outcomes = await this.#write(settles, reserves);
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

  async #write(settles: Settle[], reserves: Reserve[]): Promise<Outcome[]> {
    await this.#killSwitches.ready;
    const payers = await Promise.all(reserves.map(({ account }) => this.#findPayer(account)));
    const alone = settles.length + reserves.length === 1;
    const quick = alone && (await this.#takeShortcut(settles[0], reserves[0], payers[0]));
    if (quick) return quick;

    const outcomes = await this.#writeInBooks(settles, reserves, payers);
    for (const [index, outcome] of outcomes.entries()) {
      const inFull = isGrantOf(reserves[index]!.claim.most, outcome);
      this.#nearCap[inFull ? "delete" : "add"](payers[index]!);
    }
    return outcomes;
  }

  async #takeShortcut(settle?: Settle, reserve?: Reserve, payer?: Payer): Promise<Outcome[] | undefined> {
    const { writeAtOnce } = this.#database;
    if (writeAtOnce && settle?.charges.length === 1)
      return (await settleAtOnce(writeAtOnce, settle.reservation, settle.charges[0]!)) ? [] : undefined;
    if (!writeAtOnce || !reserve || !payer || this.#nearCap.has(payer)) return undefined;
    const reservation = await reserveAtOnce(writeAtOnce, this.#database.holder(), payer, reserve.claim);
    return reservation && [reservation];
  }

  #writeInBooks(settles: Settle[], reserves: Reserve[], payers: Payer[]): Promise<Outcome[]> {
    const everyone = [...payers, ...settles.map(({ reservation }) => reservation.payer)];
    const tenants = [...new Set(payers.map(({ tenant }) => tenant))];
    // A settlement needs no living holder: until someone has charged the estimate, the true cost is the better one.
    const holder = reserves.length > 0 ? this.#database.holder() : undefined;
    return withBooks(
      this.#database,
      everyone,
      async (books) => {
        // Asked together, these take one round trip.
        const [switches] = await Promise.all([
          Promise.all(tenants.map((tenant) => selectActiveSwitches(books.queries, { tenant }))),
          books.load(everyone),
          ...settles.map(({ reservation, charges }) => closeReservation(books, reservation, charges)),
        ]);
        const outcomes: Outcome[] = [];
        for (const [index, payer] of payers.entries()) {
          outcomes.push(
            refuseIfCovered(switches[tenants.indexOf(payer.tenant)]!.rows, payer) ??
              (await openReservation(books, holder!, payer, reserves[index]!.claim)),
          );
        }
        return outcomes;
      },
      holder,
    );
  }

  async #findPayer(account: Account): Promise<Payer> {
    let payer = this.#payers.get(account);
    if (!payer) {
      const { tenant, job, agent, provider } = account;
      payer = { tenant, job, agent, provider, root: await findRoot(this.#database.queries, tenant, job) };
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

function isGrantOf({ nanoUsd, tokens }: Amount, outcome: Outcome): boolean {
  if (outcome === "wait" || "refused" in outcome) return false;
  return outcome.granted.nanoUsd === nanoUsd && outcome.granted.tokens === tokens;
}

/** One that is not would fail the transaction that it shares with other calls. */
function isValidClaim({ least, most, ifLost }: Claim): boolean {
  const inOrder = (low: number | null, high: number | null) =>
    low === null || high === null ? low === high : low >= 0 && low <= high;
  return inOrder(least.nanoUsd, most.nanoUsd) && inOrder(least.tokens, most.tokens) && isValidCharge(ifLost);
}
