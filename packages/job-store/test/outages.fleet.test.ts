import { once } from "node:events";
import { createInterface } from "node:readline";
import { runSql, startPostgres } from "@oz0/local-postgres";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Reservation, Store } from "../src/index.ts";
import { leaseNewJob, newDatabase, readTexts, say, SHORT_EXPIRY_MS, until } from "./support/fleet.ts";
import { CENT, chargeOf, claimOf, newAccount } from "./support/money.ts";
import { startRelay } from "./support/relay.ts";
import { inProcess, openScratchStore, scratchFolder, someJob } from "./support/stores.ts";

const json = JSON.stringify;
/** So long that no periodic check can stand in for a notification. */
const HOUR_MS = 3_600_000;

async function payCent(store: Store, job: string): Promise<void> {
  const account = { tenant: "acme", job, agent: "coder", provider: "openai" };
  await store.ledger.settle((await store.ledger.reserve(account, claimOf(1))) as Reservation, [chargeOf(1)]);
}

test("each write happens once, whichever commits or answers are lost", async () => {
  const { folder, databaseUrl } = newDatabase();
  const relay = await startRelay(databaseUrl);
  const store = await openScratchStore(folder, { databaseUrl: relay.url });
  const request = { kind: "host", host: "a.test", title: "a.test", reason: "not listed" } as const;
  const fates = fc.array(fc.constantFrom("commit", "answer", undefined), { minLength: 8, maxLength: 8 });
  let runs = 0;
  await fc.assert(
    fc.asyncProperty(fates, async (breaks) => {
      relay.breaks = [...breaks];
      const { id, lease } = await leaseNewJob(store);
      const approval = `a${++runs}`;
      await lease.append(say("one"));
      await lease.append([
        ...say("two"),
        { time: 1, body: { type: "approval.requested", approval, ...request } },
      ]);
      expect(await store.approvals("acme").answer(approval, { allowed: true, who: "x" })).toBe(true);
      await store.jobs("acme").signal(id, { type: "cancel" });
      await payCent(store, id);

      expect(relay.breaks).toEqual([]);
      expect(await readTexts(store, id)).toEqual(["one", "two"]);
      expect(await lease.signals()).toHaveLength(2);
      expect(await store.jobs("acme").list({ limit: 99 })).toHaveLength(runs);
      expect(await store.spend("acme").total()).toMatchObject({ calls: runs, estimated_calls: 0 });
    }),
    {
      numRuns: 6,
      endOnFailure: true,
      examples: [[Array(8).fill("answer")], [Array(8).fill("commit")]],
    },
  );
  expect(runSql(databaseUrl, "select count(*) from reservations")).toBe("0");
});

test.each(["clean", "crash"] as const)(
  "a %s restart of the server costs no lease, event or charge",
  async (how) => {
    const server = await startPostgres();
    onTestFinished(() => server.close());
    const store = await openScratchStore(scratchFolder(), { databaseUrl: server.url, expiryMs: 120_000 });
    await store.quotas("acme").set("q", { usd: 1000, per: "month" });
    const jobs = await Promise.all([0, 1, 2].map(() => leaseNewJob(store)));
    const written = jobs.map((): string[] => []);
    const done = new AbortController();
    const writers = jobs.map(async ({ id, lease }, index) => {
      for (let count = 0; !done.signal.aborted; count++) {
        await lease.append(say(`${count}`), count % 2 ? { progress: { count } } : undefined);
        await payCent(store, id);
        written[index]!.push(`${count}`);
      }
    });
    const progress = async () => {
      const before = written.flat().length;
      await until(() => expect(written.flat().length).toBeGreaterThan(before + 9));
    };
    await progress();
    await server.restart(how);
    await progress();
    done.abort();
    await Promise.all(writers);

    expect(await Promise.all(jobs.map(({ id }) => readTexts(store, id)))).toEqual(written);
    const calls = written.flat().length;
    expect(await store.spend("acme").total()).toMatchObject({ calls, estimated_calls: 0 });
    expect(await store.quotas("acme").list()).toMatchObject([{ spent: calls / 100 }]);
    expect(jobs.map(({ lease }) => lease.lost.aborted)).toEqual([false, false, false]);
  },
);

test("a node that is cut off gives up its lease before another can take it, refuses calls, and comes back", async () => {
  const { folder, databaseUrl } = newDatabase();
  const relay = await startRelay(databaseUrl);
  const cutOff = await openScratchStore(folder, { databaseUrl: relay.url, expiryMs: SHORT_EXPIRY_MS });
  const other = await openScratchStore(folder);
  await cutOff.nodes.join("far");
  const { id, lease } = await leaseNewJob(cutOff);
  const account = await newAccount(cutOff);
  const lost = vi.fn();
  lease.lost.addEventListener("abort", lost);

  relay.silent = true;
  const refused = Promise.allSettled([cutOff.ledger.reserve(account, claimOf(1)), lease.append(say("late"))]);
  await until(async () => expect(await other.jobs("acme").acquire(id)).toBeDefined());
  expect(lost).toHaveBeenCalledOnce();
  expect(await other.nodes.list()).toEqual([]);
  expect(await refused).toMatchObject([{ reason: { code: "Unreachable" } }, { status: "rejected" }]);

  relay.silent = false;
  relay.cut();
  await until(async () => expect(await other.nodes.list()).toMatchObject([{ name: "far" }]));
  await expect(lease.append(say("later"))).rejects.toMatchObject({ code: "LeaseLost" });
  expect(await readTexts(other, id)).toEqual([]);
  const next = await leaseNewJob(cutOff);
  await next.lease.append(say("back"));
  await payCent(cutOff, next.id);
});

test("a paused node loses its lease and its reservation, is told on waking, and writes nothing more", async () => {
  const { folder, databaseUrl } = newDatabase();
  const store = await openScratchStore(folder);
  const account = await newAccount(store);
  await store.budgets("acme").set(account.job, 0.1);
  const paused = inProcess(
    folder,
    `const lease = await store.jobs("acme").acquire("${account.job}");
     const held = await store.ledger.reserve(${json(account)}, ${json(claimOf(10, 3))});
     const running = setInterval(() => {}, 1000);
     lease.lost.addEventListener("abort", async () => {
       const code = await lease.append(${json(say("late"))}).catch((error) => error.code);
       await store.ledger.settle(held, [${json(chargeOf(9))}]);
       await lease.release();
       console.log(code);
       clearInterval(running);
     });
     console.log("held");`,
    { databaseUrl, expiryMs: SHORT_EXPIRY_MS },
  );
  const lines = createInterface(paused.stdout);
  await once(lines, "line");
  paused.kill("SIGSTOP");
  expect(await store.ledger.reserve(account, claimOf(10, 1))).toMatchObject({
    granted: { nanoUsd: 7 * CENT },
  });
  const lease = (await store.jobs("acme").acquire(account.job))!;
  paused.kill("SIGCONT");
  expect(await once(lines, "line")).toEqual(["LeaseLost"]);

  await lease.append(say("mine"));
  expect(await readTexts(store, account.job)).toEqual(["mine"]);
  expect(await store.spend("acme").total()).toMatchObject({ cost_usd: 0.03, calls: 1, estimated_calls: 1 });
});

test("a node that is paused inside a transaction does not keep a quota from the others", async () => {
  const { folder, databaseUrl } = newDatabase();
  const store = await openScratchStore(folder);
  const account = await newAccount(store);
  await store.quotas("acme").set("q", { usd: 1, per: "month" });
  // Two claims take a transaction, and are written out while the quota's row is locked.
  const paused = inProcess(
    folder,
    `const claim = ${json(claimOf(1))};
     claim.ifLost.toJSON = () => { console.log("inside"); process.kill(process.pid, "SIGSTOP"); };
     await Promise.all([0, 1].map(() => store.ledger.reserve(${json(account)}, claim)));`,
    { databaseUrl, expiryMs: SHORT_EXPIRY_MS },
  );
  await once(paused.stdout, "data");
  await payCent(store, "another");
  expect(await store.quotas("acme").list()).toMatchObject([{ spent: 0.01 }]);
});

test("the database's clock ends a lease that its holder still believes in", async () => {
  const { folder, databaseUrl } = newDatabase();
  const store = await openScratchStore(folder, { databaseUrl, expiryMs: HOUR_MS });
  const { id, lease } = await leaseNewJob(store);
  runSql(databaseUrl, "update holders set expires_at = now()");
  await expect(lease.append(say("late"))).rejects.toMatchObject({ code: "LeaseLost" });
  expect([lease.lost.aborted, await readTexts(store, id)]).toEqual([true, []]);
  expect(await store.jobs("acme").acquire(id)).toBeDefined();
});

test("a watcher hears of what it missed while its connection was down, and of what comes after", async () => {
  const { folder, databaseUrl } = newDatabase();
  const relay = await startRelay(databaseUrl);
  const watching = await openScratchStore(folder, { databaseUrl: relay.url, expiryMs: HOUR_MS });
  const { id, lease } = await leaseNewJob(await openScratchStore(folder));
  const woken = vi.fn();
  watching.jobs("acme").watch(id, woken);
  const wakesAfter = async (change: () => unknown) => {
    // Its answer follows the `listen` on the same connection, so no earlier wake is still to come.
    await watching.jobs("acme").get(id);
    woken.mockClear();
    await change();
    await until(() => expect(woken).toHaveBeenCalled());
  };
  await wakesAfter(() => lease.append(say("heard")));
  await wakesAfter(relay.cut);
  await wakesAfter(() => lease.append(say("heard again")));
});

test("a store that is closed leaves no holder or receipt behind", async () => {
  const { folder, databaseUrl } = newDatabase();
  const store = await openScratchStore(folder);
  await store.jobs("acme").acquire(await store.jobs("acme").create(someJob));
  await store.close();
  expect(runSql(databaseUrl, "select (select count(*) from holders) + (select count(*) from receipts)")).toBe(
    "0",
  );
});
