import { join } from "node:path";
import { runSql } from "@oz0/local-postgres";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { copyStore, type Reservation, type Store } from "../src/index.ts";
import { leaseNewJob, newDatabase, readTexts, say } from "./support/fleet.ts";
import { chargeOf, claimOf } from "./support/money.ts";
import { openScratchStore, scratchFolder } from "./support/stores.ts";

async function fillEmbedded() {
  const { folder, databaseUrl } = newDatabase();
  const embedded = await openScratchStore(folder, {});
  const { id, lease } = await leaseNewJob(embedded);
  await lease.append(Array.from({ length: 2500 }, (_, index) => say(`${index}\0\ud800`)).flat());
  await embedded.secrets("acme").set("KEY", "sk-plain");
  await embedded.settings("other", "alias").set("a\0b", "c");
  await embedded.quotas("acme").set("q", { usd: 9_000_000, per: "month" });
  const account = { tenant: "acme", job: id, agent: "coder", provider: "openai" };
  await embedded.ledger.settle((await embedded.ledger.reserve(account, claimOf(5))) as Reservation, [
    chargeOf(3),
  ]);
  return { folder, databaseUrl, embedded, id, lease };
}

function changeEmbedded(folder: string, sql: string): void {
  const database = new DatabaseSync(join(folder, "store.db"));
  database.exec(sql);
  database.close();
}

test("a copy holds all that the embedded store did, goes on from there, and is not overwritten", async () => {
  const { folder, databaseUrl, embedded, id, lease } = await fillEmbedded();
  await expect(copyStore(folder, databaseUrl)).rejects.toThrow(`${id} is running`);
  await lease.release();
  expect(await copyStore(folder, databaseUrl)).toMatchObject({
    jobs: 1,
    events: 2500,
    charges: 1,
    grants: 0,
  });

  const copy = await openScratchStore(folder);
  const describe = async (store: Store) => [
    await store.jobs("acme").get(id),
    await readTexts(store, id),
    await store.secrets("acme").get("KEY"),
    await store.settings("other", "alias").list(),
    await store.quotas("acme").list(),
    await store.spend("acme").by("day"),
  ];
  expect(await describe(copy)).toEqual(await describe(embedded));
  await copy.jobs("acme").signal(id, { type: "cancel" });
  expect(await (await copy.jobs("acme").acquire(id))!.signals()).toMatchObject([
    { type: "prompt" },
    { type: "cancel" },
  ]);
  await expect(copyStore(folder, databaseUrl)).rejects.toThrow("Copy into an empty one");
});

test("a store is not copied while its node runs, and that node keeps its name in the copy", async () => {
  const { folder, databaseUrl } = newDatabase();
  const embedded = await openScratchStore(folder, {});
  await embedded.members.enrol("local", "one", {
    labels: [],
    sandbox: 0,
    slots: 1,
    fleet: false,
    version: "",
  });
  await embedded.nodes.join("one", "local");
  await expect(copyStore(folder, databaseUrl, "home")).rejects.toThrow("oz0 serve is running");
  await embedded.nodes.leave();
  await copyStore(folder, databaseUrl, "home");
  expect(await (await openScratchStore(folder)).members.list()).toMatchObject([{ id: "home", name: "one" }]);
});

test("a table that the copy was never told of is copied too, and a failure in it leaves nothing", async () => {
  const { folder, databaseUrl, lease } = await fillEmbedded();
  await lease.release();
  changeEmbedded(folder, "create table later (amount integer); insert into later values (1), ('no number')");
  runSql(databaseUrl, "create table later (amount bigint)");
  await expect(copyStore(folder, databaseUrl)).rejects.toThrow(/Nothing was copied.*no number/);
  expect(runSql(databaseUrl, "select count(*) from events")).toBe("0");

  changeEmbedded(folder, "delete from later where amount <> 1");
  expect(await copyStore(folder, databaseUrl)).toMatchObject({ events: 2500, later: 1 });
});

test("a folder with no store is not copied as an empty one", async () => {
  await expect(copyStore(scratchFolder(), newDatabase().databaseUrl)).rejects.toThrow("There is no store in");
});
