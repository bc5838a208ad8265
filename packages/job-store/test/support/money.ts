import type { Account, CapRefusal, Charge, Claim, Reservation, Store } from "../../src/index.ts";
import { openScratchStore, scratchFolder, someJob } from "./stores.ts";

export const CENT = 10_000_000;

export function chargeOf(cents: number | null, more: Partial<Charge> = {}): Charge {
  return {
    model: "m",
    inputTokens: 90,
    outputTokens: 10,
    nanoUsd: cents === null ? null : cents * CENT,
    estimated: false,
    ...more,
  };
}

export function claimOf(most: number | null, least = most): Claim {
  const amount = (cents: number | null) => ({ nanoUsd: chargeOf(cents).nanoUsd, tokens: 100 });
  return { most: amount(most), least: amount(least), ifLost: chargeOf(least) };
}

export async function newAccount(
  store: Store,
  { root, ...more }: Partial<Account> & { root?: string } = {},
): Promise<Account> {
  const account = { tenant: "acme", agent: "coder", provider: "openai", ...more };
  return {
    ...account,
    job: await store.jobs(account.tenant).create({ ...someJob, agent: account.agent, root }),
  };
}

/** A store with one job, and its parts for the tenant "acme". */
export async function openMoney() {
  const folder = scratchFolder();
  const store = await openScratchStore(folder);
  const { ledger } = store;

  async function hold(account: Account, claim: Claim): Promise<Reservation> {
    const outcome = await ledger.reserve(account, claim);
    if ("refused" in outcome) throw new Error(`Refused: ${JSON.stringify(outcome)}`);
    return outcome;
  }

  return {
    folder,
    store,
    ledger,
    hold,
    account: await newAccount(store),
    budgets: store.budgets("acme"),
    quotas: store.quotas("acme"),
    switches: store.killSwitches("acme"),
    spend: store.spend("acme"),
    pay: async (account: Account, cents: number | null, more?: Partial<Charge>) =>
      ledger.settle(await hold(account, claimOf(cents)), [chargeOf(cents, more)]),
    /** Spends a cent at a time until a cap refuses. */
    drain: async (account: Account, price: number | null = 1) => {
      for (let calls = 0; calls < 500; calls++) {
        const outcome = await ledger.reserve(account, claimOf(price));
        if ("refused" in outcome) return { calls, refusal: outcome as CapRefusal };
        await ledger.settle(outcome, [chargeOf(price)]);
      }
      throw new Error("No cap refused.");
    },
  };
}
