import { runSql } from "@oz0/local-postgres";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import type { CapRefusal, Reservation, Store } from "../src/index.ts";
import { newDatabase } from "./support/fleet.ts";
import { CENT, chargeOf, claimOf, newAccount } from "./support/money.ts";
import { startRelay } from "./support/relay.ts";
import { openScratchStore, scratchFolder, someJob } from "./support/stores.ts";

async function openBehindRelay() {
  const { folder, databaseUrl } = newDatabase();
  const relay = await startRelay(databaseUrl);
  const store = await openScratchStore(folder, { databaseUrl: relay.url, expiryMs: 3_600_000 });
  const account = await newAccount(store);
  await store.budgets("acme").set(account.job, 1);
  await store.quotas("acme").set("q", { usd: 1, per: "month" });
  const pay = async (most: number) =>
    store.ledger.settle((await store.ledger.reserve(account, claimOf(most, 1))) as Reservation, [
      chargeOf(1),
    ]);
  return { databaseUrl, relay, store, pay };
}

test("a call takes one round trip to reserve and one to settle, or three in all when a cap cuts it short", async () => {
  const { relay, pay } = await openBehindRelay();
  const countTrips = async (most: number) => {
    await pay(most);
    relay.packets = [];
    await pay(most);
    return relay.packets.filter((packet) => /begin\0|commit\0/.test(packet)).length;
  };
  expect([await countTrips(2), await countTrips(500), await countTrips(2)]).toEqual([2, 3, 2]);
});

test.each(["commit", "answer", "late"] as const)(
  "a reservation and a settlement count once when their connection breaks: %s",
  async (fate) => {
    const { databaseUrl, relay, store, pay } = await openBehindRelay();
    await pay(2);
    relay.breaks = [fate];
    await pay(2);
    relay.breaks = [undefined, fate];
    await pay(2);
    for (const arrive of relay.late) await arrive();
    expect(await store.spend("acme").total()).toMatchObject({ calls: 3, cost_usd: 0.03 });
    expect(runSql(databaseUrl, "select distinct spent, reserved from caps")).toBe(`${3 * CENT}|0`);
    expect(runSql(databaseUrl, "select count(*) from reservations")).toBe("0");
  },
);

const scope = fc.record(
  { agent: fc.constantFrom("a", "b"), provider: fc.constantFrom("p", "q") },
  { requiredKeys: [] },
);
const call = fc.record({
  job: fc.nat(2),
  least: fc.option(fc.nat(5)),
  extra: fc.nat(10),
  cost: fc.option(fc.nat(8)),
  model: fc.constantFrom("m", "n\0'"),
  estimated: fc.boolean(),
  minutes: fc.constantFrom(0, 0, 0, 45, -45, 1500, 50_000),
  grant: fc.boolean(),
});
const setting = fc.oneof(
  fc.record({ budget: fc.nat(30), job: fc.nat(2) }),
  fc.record({
    name: fc.constantFrom("x", "y"),
    scope,
    per: fc.constantFrom("hour", "day", "month"),
    limit: fc.oneof(fc.record({ usd: fc.constantFrom(0.05, 0.3) }), fc.record({ tokens: fc.nat(900) })),
  }),
  fc.record({ killSwitch: fc.constantFrom("on", "off"), scope }),
);
const steps = fc.array(fc.oneof({ arbitrary: call, weight: 3 }, setting), { maxLength: 30, size: "max" });
type Steps = typeof steps extends fc.Arbitrary<infer Value> ? Value : never;

/** All that a store says in the course of these steps. */
async function play(store: Store, tenant: string, script: Steps): Promise<unknown[]> {
  vi.setSystemTime("2028-02-28T23:30:00Z");
  const accounts = ["ap", "bp", "aq"].map(([agent, provider], index) => {
    return { tenant, job: `${tenant}-${index}`, agent: agent!, provider: provider! };
  });
  await store.jobs(tenant).create({ ...someJob, id: accounts[1]!.job, root: accounts[0]!.job });
  const said: unknown[] = [];
  for (const [index, step] of script.entries()) {
    if ("budget" in step) await store.budgets(tenant).set(accounts[step.job]!.job, step.budget / 100);
    else if ("killSwitch" in step) await store.killSwitches(tenant)[step.killSwitch](step.scope);
    else if ("per" in step)
      await store.quotas(tenant).set(step.name, { ...step.scope, ...step.limit, per: step.per });
    else {
      const { job, least, extra, cost, model, estimated, minutes, grant } = step;
      const outcome = await store.ledger.reserve(accounts[job]!, claimOf(least && least + extra, least));
      said.push("refused" in outcome ? outcome : outcome.granted);
      vi.setSystemTime(Date.now() + minutes * 60_000);
      if (!("refused" in outcome)) await store.ledger.settle(outcome, [chargeOf(cost, { model, estimated })]);
      else if (grant && "needed" in outcome)
        await store
          .budgets(tenant)
          .grant(accounts[job]!.job, outcome as CapRefusal, { decision: `${index}` });
    }
  }
  const spend = store.spend(tenant);
  const reports = [spend.by("day"), spend.by("model"), ...accounts.map(({ job }) => spend.ofJob(job))];
  return [said, await Promise.all(reports), await store.quotas(tenant).list()];
}

test("PostgreSQL, with its shortcuts, grants and charges exactly as SQLite does", async () => {
  const [postgres, sqlite] = [await openScratchStore(), await openScratchStore(scratchFolder(), {})];
  onTestFinished(() => void vi.useRealTimers());
  let runs = 0;
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const tenant = `tenant-${runs++}`;
      expect(await play(postgres, tenant, script)).toEqual(await play(sqlite, tenant, script));
    }),
    { numRuns: 60 },
  );
});
