import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { type CapRefusal, defaultGrant, openStore, type Quota, type Reservation } from "../src/index.ts";
import { CENT, chargeOf, claimOf, newAccount, openMoney } from "./support/money.ts";
import { openScratchStore, optionsFor, tamper } from "./support/stores.ts";

const setClock = (time: string) => vi.setSystemTime(new Date(time));
beforeEach(() => void setClock("2028-02-15T12:30:00Z"));
afterEach(() => void vi.useRealTimers());

describe("a budget", () => {
  test("shrinks a grant to what is left, then refuses", async () => {
    const { budgets, account, hold, ledger, pay } = await openMoney();
    await pay(account, 20);
    await budgets.set(account.job, 0.5);
    const held = await hold(account, claimOf(128, 1));
    expect(held.granted).toEqual({ nanoUsd: 30 * CENT, tokens: 100 });
    await ledger.settle(held, [chargeOf(25), chargeOf(4)]);
    expect(await ledger.reserve(account, claimOf(128, 2))).toEqual({
      refused: "budget",
      unit: "nanoUsd",
      limit: 50 * CENT,
      spent: 49 * CENT,
      needed: 2 * CENT,
    });
  });

  test("makes a call wait for others' reservations, which never shrink it", async () => {
    const { budgets, account, hold, ledger } = await openMoney();
    const first = await hold(account, claimOf(8));
    await budgets.set(account.job, 0.1);
    const granted = vi.fn();
    const second = hold(account, claimOf(5, 1)).then(granted);
    await hold(account, claimOf(2));
    expect(granted).not.toHaveBeenCalled();
    await ledger.settle(first, []);
    await second;
    expect(granted.mock.calls).toMatchObject([[{ granted: { nanoUsd: 5 * CENT } }]]);
  });

  test("holds nothing for a call that gives up waiting", async () => {
    const { budgets, account, hold, ledger, drain } = await openMoney();
    await budgets.set(account.job, 0.1);
    const first = await hold(account, claimOf(8));
    const leaving = new AbortController();
    const waiting = ledger.reserve(account, claimOf(5), leaving.signal);
    await ledger.settle(await hold(account, claimOf(1)), []);
    leaving.abort(new Error("Gone"));
    await expect(waiting).rejects.toThrow("Gone");
    await ledger.settle(first, []);
    expect((await drain(account)).calls).toBe(10);
  });

  test("is shared with colleagues, who may have a smaller one too", async () => {
    const { store, budgets, account, drain, spend } = await openMoney();
    const colleague = await newAccount(store, { root: account.job, agent: "reviewer" });
    await budgets.set(account.job, 0.1);
    await budgets.set(colleague.job, 0.03);
    const { calls, refusal } = await drain(colleague);
    await budgets.grant(colleague.job, refusal, { decision: "a1", usd: 0.01 });
    expect([calls, (await drain(colleague)).calls, (await drain(account)).calls]).toEqual([3, 1, 6]);
    expect([(await spend.ofJob(account.job)).cost_usd, (await spend.ofJob(colleague.job)).cost_usd]).toEqual([
      0.1, 0.04,
    ]);
  });

  test("grows once for each decision, from an overrun, and keeps that through a restart", async () => {
    const { budgets, account, drain, hold, ledger } = await openMoney();
    await budgets.set(account.job, 0.02);
    await ledger.settle(await hold(account, claimOf(2)), [chargeOf(9)]);
    const { refusal } = await drain(account);
    for (let start = 0; start < 2; start++) {
      await budgets.grant(account.job, refusal, { decision: "a1", usd: 0.05 });
      await budgets.set(account.job, 0.02);
    }
    expect((await drain(account)).calls).toBe(5);
  });

  test("refuses a model with no price, and takes a price of zero", async () => {
    const { budgets, quotas, account, ledger, pay, spend } = await openMoney();
    await quotas.set("tokens", { tokens: 1000, per: "day" });
    expect(await ledger.needsPrice(account)).toBe(false);
    await budgets.set(account.job, 0);
    expect(await ledger.needsPrice(account)).toBe(true);
    expect(await ledger.reserve(account, claimOf(null))).toEqual({ refused: "unpriced" });
    await pay(account, 0);
    expect(await spend.ofJob(account.job)).toMatchObject({ cost_usd: 0, calls: 1 });
  });
});

describe("a quota", () => {
  test("covers its own tenant, agent and provider, and counts what they spent earlier in the period", async () => {
    const { store, quotas, account, pay, drain } = await openMoney();
    const others = [{ tenant: "other" }, { agent: "reviewer" }, { provider: "google" }];
    const payOthers = async () => {
      for (const other of others) await pay(await newAccount(store, other), 50);
    };
    setClock("2028-02-14T23:59:59.999Z");
    await pay(account, 50);
    setClock("2028-02-15T00:00:00Z");
    await pay(account, 7);
    await payOthers();
    const scope = { agent: "coder", provider: "openai" };
    await quotas.set("daily", { usd: 0.1, per: "day", ...scope });
    await payOthers();
    expect(await drain(account)).toMatchObject({
      calls: 3,
      refusal: { refused: "quota", name: "daily", scope },
    });
    expect(await quotas.list()).toEqual([
      { name: "daily", ...scope, usd: 0.1, spent: 0.1, per: "day", until: "2028-02-16T00:00:00.000Z" },
    ]);
    expect(await store.quotas("other").list()).toEqual([]);
  });

  test.each([
    ["hour", "2028-02-15T13:00:00Z"],
    ["day", "2028-02-16T00:00:00Z"],
    ["month", "2028-03-01T00:00:00Z"],
  ] as const)("per %s starts afresh at %s, and not when the clock goes back", async (per, next) => {
    const { quotas, account, drain } = await openMoney();
    await quotas.set("q", { tokens: 250, per });
    const until = Date.parse(next);
    expect(await drain(account, null)).toMatchObject({
      calls: 2,
      refusal: { unit: "tokens", spent: 200, until },
    });
    for (const [time, calls] of [
      [until - 1, 0],
      [until, 2],
      [until - 1, 0],
    ] as const) {
      vi.setSystemTime(time);
      expect((await drain(account, null)).calls).toBe(calls);
    }
  });

  test("is replaced and removed by name", async () => {
    const { quotas, budgets, account, drain } = await openMoney();
    await budgets.set(account.job, 0.09);
    await quotas.set("q", { usd: 0.02, per: "day" });
    await drain(account);
    await quotas.set("q", { tokens: 500, per: "month" });
    expect((await drain(account)).calls).toBe(3);
    expect([await quotas.remove(""), await quotas.remove("q"), await quotas.remove("q")]).toEqual([
      false,
      true,
      false,
    ]);
    expect(await drain(account)).toMatchObject({ calls: 4, refusal: { refused: "budget" } });
  });

  test("lets only an approved job past, each by its own amount, until the period ends", async () => {
    const { store, quotas, budgets, account, drain, pay } = await openMoney();
    const [second, third] = [await newAccount(store), await newAccount(store)];
    await quotas.set("q", { usd: 0.02, per: "hour" });
    const { refusal } = await drain(account);
    await budgets.grant(account.job, refusal, { decision: "a1", usd: 0.05 });
    await budgets.grant(second.job, refusal, { decision: "a2" });
    expect((await drain(third)).calls).toBe(0);
    await pay(await newAccount(store, { root: account.job }), 1);
    expect([(await drain(account)).calls, (await drain(second)).calls]).toEqual([4, 2]);

    await budgets.grant(account.job, refusal, { decision: "a3", usd: 1 });
    setClock("2028-02-15T13:00:00Z");
    expect((await drain(account)).calls).toBe(2);
  });

  test("in tokens is passed by dollars, or by tokens for a model with no price, but no other cap is", async () => {
    const { quotas, budgets, account, drain } = await openMoney();
    await quotas.set("q", { tokens: 200, per: "day" });
    const { refusal } = await drain(account);
    await budgets.grant(account.job, refusal, { decision: "a1", usd: 0.05 });
    expect([(await drain(account, null)).calls, (await drain(account)).calls]).toEqual([0, 5]);
    await budgets.grant(account.job, refusal, { decision: "a2" });
    expect((await drain(account, null)).calls).toBe(2);

    await budgets.grant(account.job, refusal, { decision: "a3", usd: 1 });
    await quotas.set("r", { usd: 0.08, per: "day" });
    expect(await drain(account)).toMatchObject({ calls: 1, refusal: { name: "r" } });
  });

  test.each([
    [{ usd: -1, per: "day" }, "from 0 to"],
    [{ usd: Number.NaN, per: "day" }, "not NaN"],
    [{ tokens: 1.5, per: "day" }, "whole number"],
    [{ usd: 1, tokens: 1, per: "day" }, "either USD or tokens"],
    [{ per: "day" }, "either USD or tokens"],
    [{ usd: 1, per: "week" }, 'not "week"'],
    [{ usd: 1, per: "day", agent: "" }, "needs a name"],
  ])("of %j is refused", async (quota, message) => {
    await expect((await openMoney()).quotas.set("q", quota as Quota)).rejects.toThrow(message);
  });
});

test.each([
  ["nanoUsd", 10 * CENT, CENT, 10 * CENT],
  ["nanoUsd", 5000 * CENT, CENT, 100 * CENT],
  ["nanoUsd", 0, 300 * CENT, 300 * CENT],
  ["tokens", 1e9, 100, 1e6],
] as const)("the default grant in %s, past %i with %i needed, is %i", (unit, limit, needed, amount) => {
  expect(defaultGrant({ unit, limit, needed, spent: limit })).toEqual({ unit, amount });
});

describe("a kill switch", () => {
  test("refuses the calls that it covers, waiting ones too, until it is off", async () => {
    const { store, switches, budgets, account, ledger, hold, pay } = await openMoney();
    await budgets.set(account.job, 0.1);
    await hold(account, claimOf(8));
    const waiting = ledger.reserve(account, claimOf(5));
    await pay(account, 1);
    await switches.on({ agent: "coder" });
    const refusal = { refused: "kill-switch", scope: { agent: "coder" } };
    expect([await waiting, await switches.covering(account)]).toEqual([refusal, refusal]);
    expect(await switches.list()).toEqual([{ agent: "coder", since: "2028-02-15T12:30:00.000Z" }]);
    await pay(await newAccount(store, { agent: "reviewer" }), 1);
    await pay(await newAccount(store, { tenant: "other" }), 1);

    expect([await switches.off(), await switches.off({ agent: "coder" })]).toEqual([false, true]);
    expect([await switches.covering(account), await switches.list()]).toEqual([undefined, []]);
    await pay(account, 1);
  });

  test("reaches a watcher even if it was on for a moment, but not one who came later or has left", async () => {
    const { switches, account, ledger, pay } = await openMoney();
    const [early, late, gone, stranger] = [vi.fn(), vi.fn(), vi.fn(), vi.fn()];
    ledger.watchKillSwitch(account, early);
    ledger.watchKillSwitch(account, gone)();
    ledger.watchKillSwitch({ ...account, tenant: "other" }, stranger);
    await pay(account, 1);
    // As on a machine whose clock is behind.
    setClock("2028-02-15T12:00:00Z");
    await switches.on();
    await switches.off();
    ledger.watchKillSwitch(account, late);
    await vi.waitFor(() => expect(early).toHaveBeenCalledWith({ refused: "kill-switch", scope: {} }), 30_000);
    expect([late, gone, stranger].map((listener) => listener.mock.calls)).toEqual([[], [], []]);
  });
});

describe("spend", () => {
  test("adds up exactly, by agent, model and day, and never shows an unknown price as zero", async () => {
    const { store, account, pay, spend } = await openMoney();
    await pay(account, 10);
    await pay(account, 20, { estimated: true });
    expect(await spend.ofJob(account.job)).toEqual({
      cost_usd: 0.3,
      known_cost_usd: 0.3,
      input_tokens: 180,
      output_tokens: 20,
      calls: 2,
      unpriced_calls: 0,
      estimated_calls: 1,
    });
    setClock("2028-02-16T00:00:00Z");
    await pay(await newAccount(store, { root: account.job, agent: "reviewer" }), null, { model: "local" });
    await pay(await newAccount(store, { tenant: "other" }), 99);

    const total = { cost_usd: null, known_cost_usd: 0.3, unpriced_calls: 1 };
    expect([await spend.ofJob(account.job), await spend.total()]).toMatchObject([total, total]);
    const costs = async (...group: Parameters<typeof spend.by>) =>
      (await spend.by(...group)).flatMap(({ key, cost_usd }) => [key, cost_usd]);
    expect(await costs("agent")).toEqual(["coder", 0.3, "reviewer", null]);
    expect(await costs("model")).toEqual(["local", null, "m", 0.3]);
    expect(await costs("day")).toEqual(["2028-02-15", 0.3, "2028-02-16", null]);
    expect(await store.spend("other").ofJob(account.job)).toMatchObject({ cost_usd: 0, calls: 0 });
  });
});

describe("a settlement", () => {
  test("counts once, and cannot free a later reservation", async () => {
    const { account, hold, ledger, spend } = await openMoney();
    const first = await hold(account, claimOf(1));
    await ledger.settle(first, [chargeOf(1)]);
    const second = await hold(account, claimOf(5));
    await ledger.settle(first, [chargeOf(1)]);
    await ledger.settle(second, [chargeOf(5)]);
    expect((await spend.total()).cost_usd).toBe(0.06);
  });

  test("with nonsense is charged the estimate, and harms no call beside it", async () => {
    const { account, hold, ledger, spend } = await openMoney();
    const [bad, good] = [await hold(account, claimOf(9, 2)), await hold(account, claimOf(1))];
    const outcomes = await Promise.allSettled([
      ledger.settle(bad, [chargeOf(Number.NaN)]),
      ledger.reserve(account, claimOf(-1)),
      ledger.settle(good, [chargeOf(1)]),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "rejected", "fulfilled"]);
    expect(await spend.total()).toMatchObject({ cost_usd: 0.03, estimated_calls: 1 });
  });

  test("with absurd amounts leaves the caps readable and spent", async () => {
    const { account, quotas, hold, ledger, drain, spend } = await openMoney();
    const absurd = chargeOf(1, {
      inputTokens: Number.MAX_SAFE_INTEGER,
      outputTokens: Number.MAX_SAFE_INTEGER,
    });
    const held = await hold(account, { ...claimOf(1), most: { nanoUsd: Infinity, tokens: Infinity } });
    await quotas.set("before", { tokens: 1e9, per: "day" });
    await ledger.settle(held, [absurd, absurd]);
    await quotas.set("after", { tokens: 1e9, per: "day" });
    expect([(await drain(account)).calls, (await spend.total()).calls]).toEqual([0, 2]);
  });

  test("that fails is tried again, so its charge is kept and its room is freed", async () => {
    const { folder, budgets, account, hold, ledger, drain } = await openMoney();
    await budgets.set(account.job, 0.1);
    const held = await hold(account, claimOf(10));
    tamper(folder, "alter table charges rename to out_of_order");
    await expect(ledger.settle(held, [chargeOf(4)])).rejects.toThrow("charges");
    tamper(folder, "alter table out_of_order rename to charges");
    expect((await drain(account)).calls).toBe(6);
  });

  test("under way is committed by closing the store, which fails waiting calls", async () => {
    const { folder, budgets, account } = await openMoney();
    await budgets.set(account.job, 0.1);
    const closing = await openStore(folder, optionsFor(folder));
    const held = (await closing.ledger.reserve(account, claimOf(10))) as Reservation;
    const outcomes = Promise.allSettled([
      closing.ledger.reserve(account, claimOf(5)),
      closing.ledger.settle(held, [chargeOf(3)]),
    ]);
    await closing.close();
    expect(await outcomes).toMatchObject([{ reason: { code: "Unusable" } }, { status: "fulfilled" }]);
    expect(await (await openScratchStore(folder)).spend("acme").total()).toMatchObject({
      cost_usd: 0.03,
      estimated_calls: 0,
    });
  });
});

test("any mix of calls and grants stays within its caps, and leaves nothing reserved", async () => {
  const { store, ledger, drain } = await openMoney();
  const cents = fc.integer({ min: 1, max: 12 });
  const call = fc.record({
    job: fc.nat(2),
    least: cents,
    extra: fc.nat(20),
    use: fc.nat(100),
    grant: fc.option(cents, { freq: 2 }),
  });
  let runs = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.nat(60),
      fc.nat(30),
      fc.array(call, { maxLength: 30, size: "max" }),
      async (quota, budget, calls) => {
        const tenant = `tenant-${runs++}`;
        const accounts = await Promise.all([0, 1, 2].map(() => newAccount(store, { tenant })));
        const [budgets, quotas, spend] = [store.budgets(tenant), store.quotas(tenant), store.spend(tenant)];
        await quotas.set("q", { usd: quota / 100, per: "day" });
        await budgets.set(accounts[0]!.job, budget / 100);
        const allowed = { quota, budget };
        await Promise.all(
          calls.map(async ({ job, least, extra, use, grant }, index) => {
            const account = accounts[job]!;
            let outcome = await ledger.reserve(account, claimOf(least + extra, least));
            if ("refused" in outcome && grant) {
              const refusal = outcome as CapRefusal;
              allowed[refusal.refused] += grant;
              await budgets.grant(account.job, refusal, { decision: `a${index}`, usd: grant / 100 });
              outcome = await ledger.reserve(account, claimOf(least + extra, least));
            }
            if ("refused" in outcome) return;
            const granted = outcome.granted.nanoUsd! / CENT;
            expect(granted).toBeGreaterThanOrEqual(least);
            expect(granted).toBeLessThanOrEqual(least + extra);
            await ledger.settle(outcome, [chargeOf(Math.round((granted * use) / 100))]);
          }),
        );
        // It would wait for ever on room that was never freed.
        for (const account of accounts) await drain(account);
        const { known_cost_usd: total } = await spend.total();
        expect(total).toBeGreaterThanOrEqual(quota / 100);
        expect(total).toBeLessThanOrEqual(allowed.quota / 100);
        expect((await quotas.list())[0]?.spent).toBe(total);
        expect((await spend.ofJob(accounts[0]!.job)).cost_usd).toBeLessThanOrEqual(allowed.budget / 100);
      },
    ),
    { numRuns: 40 },
  );
});
