import { EventEmitter, once } from "node:events";
import type { Account, Amount, Claim, KillSwitchRefusal, Ledger, Refusal, Reservation } from "./ledger.ts";

export interface Budget {
  readonly nanoUsd?: number | undefined;
  readonly tokens?: number | undefined;
}

/** A ledger for one process. It keeps a total for each job, and forgets everything on exit. */
export interface MemoryLedger extends Ledger {
  setBudget(job: string, budget: Budget): void;
  /** Covers every account. */
  setKillSwitch(on: boolean): void;
  spent(job: string): Amount;
}

interface Book {
  budget: Budget;
  readonly spent: { nanoUsd: number; tokens: number };
  readonly reserved: { nanoUsd: number; tokens: number };
  unpriced: boolean;
}

interface Held extends Reservation {
  readonly book: Book;
}

const UNITS = ["nanoUsd", "tokens"] as const;
const KILLED: KillSwitchRefusal = { refused: "kill-switch", scope: {} };

export function createMemoryLedger(): MemoryLedger {
  const books = new Map<string, Book>();
  const changes = new EventEmitter().setMaxListeners(0);
  let killed = false;

  function bookOf(job: string): Book {
    const zero = { nanoUsd: 0, tokens: 0 };
    const book = books.get(job) ?? { budget: {}, spent: { ...zero }, reserved: { ...zero }, unpriced: false };
    books.set(job, book);
    return book;
  }

  return {
    async reserve({ job }: Account, claim, signal) {
      for (;;) {
        const outcome = killed ? KILLED : tryToHold(bookOf(job), claim);
        if (outcome) return outcome;
        await once(changes, "change", { signal });
      }
    },

    async settle({ book, granted }: Held, charges) {
      for (const unit of UNITS) book.reserved[unit] -= holdOf(granted[unit]);
      for (const { nanoUsd, inputTokens, outputTokens } of charges) {
        book.spent.nanoUsd += nanoUsd ?? 0;
        book.spent.tokens += inputTokens + outputTokens;
        book.unpriced ||= nanoUsd === null;
      }
      changes.emit("change");
    },

    watchKillSwitch(_account, listener) {
      const check = () => killed && listener(KILLED);
      const first = setImmediate(check);
      changes.on("switch", check);
      return () => {
        clearImmediate(first);
        changes.off("switch", check);
      };
    },

    setBudget(job, budget) {
      bookOf(job).budget = budget;
      changes.emit("change");
    },

    setKillSwitch(on) {
      killed = on;
      changes.emit("switch");
      changes.emit("change");
    },

    spent(job) {
      const { spent, unpriced } = bookOf(job);
      return { nanoUsd: unpriced ? null : spent.nanoUsd, tokens: spent.tokens };
    },
  };
}

/** Far above any real call, and low enough that a call with no bound leaves the total exact. */
function holdOf(amount: number | null): number {
  return Math.min(amount ?? 0, 1e13);
}

/** Undefined when only other reservations are in the way. */
function tryToHold(book: Book, { most, least }: Claim): Held | Refusal | undefined {
  const granted = { ...most };
  let fits = true;
  for (const unit of UNITS) {
    const limit = book.budget[unit];
    if (limit === undefined) continue;
    const [wanted, needed, spent] = [most[unit], least[unit], book.spent[unit]];
    if (wanted === null || needed === null) return { refused: "unpriced" };
    if (limit - spent < needed) return { refused: "budget", unit, limit, spent, needed };
    const grant = Math.min(wanted, limit - spent);
    granted[unit] = grant;
    fits &&= grant <= limit - spent - book.reserved[unit];
  }
  if (!fits) return undefined;
  for (const unit of UNITS) book.reserved[unit] += holdOf(granted[unit]);
  return { granted, book };
}
