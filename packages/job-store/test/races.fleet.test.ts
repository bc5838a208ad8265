import { runSql } from "@oz0/local-postgres";
import { Client } from "pg";
import { expect, onTestFinished, test } from "vitest";
import type { Reservation } from "../src/index.ts";
import { leaseNewJob, newDatabase, say, until } from "./support/fleet.ts";
import { chargeOf, claimOf, newAccount } from "./support/money.ts";
import { openScratchStore, someJob } from "./support/stores.ts";

async function openNodes(count: number) {
  const { folder, databaseUrl } = newDatabase();
  return {
    databaseUrl,
    nodes: await Promise.all(Array.from({ length: count }, () => openScratchStore(folder))),
  };
}

/** Holds what `sql` locks until the returned function is called. */
async function holdLocks(databaseUrl: string, sql: string) {
  const client = new Client(databaseUrl);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`begin; ${sql}`);
  return () => client.query("commit");
}

const someoneWaits = (databaseUrl: string) =>
  until(() => {
    const waiting =
      "select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    expect(runSql(databaseUrl, waiting)).toBe("1");
  });

test("of nodes that race, one gets each lease and one gives each answer", async () => {
  const { nodes } = await openNodes(4);
  const request = { kind: "host", host: "a.test", title: "a.test", reason: "not listed" } as const;
  const ids = await Promise.all(Array.from({ length: 10 }, () => nodes[0]!.jobs("acme").create(someJob)));
  await Promise.all(
    ids.map(async (id) => {
      const leases = (await Promise.all(nodes.map((node) => node.jobs("acme").acquire(id)))).filter(Boolean);
      expect(leases).toHaveLength(1);
      await leases[0]!.append([{ time: 1, body: { type: "approval.requested", approval: id, ...request } }]);
      const wins = await Promise.all(
        nodes.map((node, index) => node.approvals("acme").answer(id, { allowed: true, who: `${index}` })),
      );
      expect(wins.filter(Boolean)).toHaveLength(1);
      expect((await nodes[0]!.approvals("acme").get(id))?.answer?.who).toBe(`${wins.indexOf(true)}`);
    }),
  );
});

test("an event that races with a takeover is not stored", async () => {
  const { databaseUrl, nodes } = await openNodes(1);
  const { lease } = await leaseNewJob(nodes[0]!);
  const takeOver = await holdLocks(databaseUrl, "update jobs set epoch = epoch + 1");
  const appended = lease.append(say("late")).catch((error: unknown) => error);
  await someoneWaits(databaseUrl);
  await takeOver();
  expect(await appended).toMatchObject({ code: "LeaseLost" });
});

test("caps that are set while other nodes spend miss no call", async () => {
  const { databaseUrl, nodes } = await openNodes(3);
  const [setter, ...spenders] = nodes;
  const accounts = await Promise.all(spenders.map((node) => newAccount(node)));
  const done = new AbortController();
  const spending = spenders.map(async ({ ledger }, index) => {
    while (!done.signal.aborted) {
      await ledger.settle((await ledger.reserve(accounts[index]!, claimOf(2))) as Reservation, [chargeOf(1)]);
    }
  });
  for (let count = 0; count < 12; count++)
    await setter!.quotas("acme").set(`q${count}`, { usd: 1000, per: "month" });
  for (const { job } of accounts) await setter!.budgets("acme").set(job, 1000);
  done.abort();
  await Promise.all(spending);

  const wrong = `select count(*) from caps where reserved <> 0
    or spent <> (select sum(nano_usd) from charges where caps.job in ('', charges.job))`;
  expect([runSql(databaseUrl, "select count(*) from caps"), runSql(databaseUrl, wrong)]).toEqual(["14", "0"]);
});

test("a job whose money is locked holds up no other job of its tenant", async () => {
  const { databaseUrl, nodes } = await openNodes(2);
  const [stuck, free] = await Promise.all(nodes.map((node) => newAccount(node)));
  for (const { job } of [stuck!, free!]) await nodes[0]!.budgets("acme").set(job, 1);
  const release = await holdLocks(databaseUrl, `select from caps where job = '${stuck!.job}' for update`);
  const waiting = nodes[0]!.ledger.reserve(stuck!, claimOf(1));
  await someoneWaits(databaseUrl);
  expect(await nodes[1]!.ledger.reserve(free!, claimOf(1))).toHaveProperty("granted");
  await release();
  expect(await waiting).toHaveProperty("granted");
});
