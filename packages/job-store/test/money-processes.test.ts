import { once } from "node:events";
import { text } from "node:stream/consumers";
import { describe, expect, test, vi } from "vitest";
import type { Account, Claim } from "../src/index.ts";
import { chargeOf, claimOf, newAccount, openMoney } from "./support/money.ts";
import { inProcess, killHolder, openScratchStore } from "./support/stores.ts";

const json = JSON.stringify;

test("64 calls racing from four processes for the last cents spend the cap and no more", async () => {
  const { folder, store, quotas, spend, pay, account } = await openMoney();
  await pay(account, 80);
  await quotas.set("q", { usd: 1, per: "month" });
  const accounts = await Promise.all([0, 1, 2, 3].map(() => newAccount(store)));
  const racers = accounts.map((racer) =>
    inProcess(
      folder,
      `console.log("ready");
       await new Promise((resolve) => process.stdin.resume().once("end", resolve));
       const costs = await Promise.all(Array.from({ length: 16 }, async () => {
         const held = await store.ledger.reserve(${json(racer)}, ${json(claimOf(3, 1))});
         if (held.refused) return 0;
         await new Promise((resolve) => setTimeout(resolve, 20));
         await store.ledger.settle(held, [{ ...${json(chargeOf(0))}, nanoUsd: held.granted.nanoUsd }]);
         return held.granted.nanoUsd;
       }));
       console.log(JSON.stringify(costs));`,
    ),
  );
  await Promise.all(racers.map((racer) => once(racer.stdout, "data").then(() => racer.stdout.pause())));
  for (const racer of racers) racer.stdin.end();
  const costs = (await Promise.all(racers.map((racer) => text(racer.stdout)))).flatMap((line): number[] =>
    JSON.parse(line),
  );
  expect(costs).toHaveLength(64);
  expect(costs.reduce((sum, cost) => sum + cost)).toBe(chargeOf(20).nanoUsd);
  expect(await spend.total()).toMatchObject({ cost_usd: 1, calls: 8, estimated_calls: 0 });
});

describe("a call whose process is killed", () => {
  async function holdElsewhere(folder: string, account: Account, claim: Claim) {
    const holder = inProcess(
      folder,
      `await store.ledger.reserve(${json(account)}, ${json(claim)}); console.log("held"); setInterval(() => store, 1000);`,
    );
    await once(holder.stdout, "data");
    return () => killHolder(folder, holder);
  }

  test("frees those who wait for it, less its estimate", async () => {
    const { folder, budgets, account, hold, spend } = await openMoney();
    await budgets.set(account.job, 0.1);
    const kill = await holdElsewhere(folder, account, claimOf(10, 3));
    const waiting = hold(account, claimOf(10, 1));
    expect((await spend.total()).calls).toBe(0);
    await kill();
    expect((await waiting).granted.nanoUsd).toBe(chargeOf(7).nanoUsd);
  });

  test("is charged as an estimate once, whoever notices, on the day that it was made", async ({
    onTestFinished,
  }) => {
    const { folder, account, quotas, spend } = await openMoney();
    await quotas.set("q", { usd: 1, per: "day" });
    await (
      await holdElsewhere(folder, account, claimOf(10, 3))
    )();
    const later = new Date(Date.now() + 2 * 86_400_000);
    vi.setSystemTime(later);
    onTestFinished(() => void vi.useRealTimers());

    const other = await openScratchStore(folder);
    const estimate = { cost_usd: 0.03, calls: 1, estimated_calls: 1 };
    const reports = await Promise.all([spend.ofJob(account.job), spend.total()]);
    expect([...reports, await other.spend("acme").total()]).toMatchObject([estimate, estimate, estimate]);
    expect((await spend.by("day"))[0]!.key < later.toISOString().slice(0, 10)).toBe(true);
    expect(await quotas.list()).toMatchObject([{ spent: 0 }]);
  });
});

test("a kill switch reaches another process, which watching does not keep alive", async () => {
  const { folder, account, switches } = await openMoney();
  const watcher = inProcess(
    folder,
    `const running = setInterval(() => {}, 1000);
     store.ledger.watchKillSwitch(${json(account)}, (refusal) => {
       console.log(JSON.stringify(refusal));
       clearInterval(running);
     });
     console.log("watching");`,
  );
  await once(watcher.stdout, "data");
  watcher.stdout.pause();
  await switches.on({ provider: "openai" });
  expect(JSON.parse(await text(watcher.stdout))).toEqual({
    refused: "kill-switch",
    scope: { provider: "openai" },
  });
});
