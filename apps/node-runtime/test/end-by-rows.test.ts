import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openStore, type Reservation } from "@oz0/job-store";
import { expect, onTestFinished, test } from "vitest";
import { endByRows } from "../src/control/jobs/elsewhere.ts";
import { JobCancelled } from "../src/job/failure.ts";
import { tenantOf } from "../src/tenant.ts";

test("a job that is ended from another machine fails by its kill switch, and costs what its repositories' jobs did", async () => {
  const home = mkdtempSync(join(tmpdir(), "oz0-rows-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const store = await openStore(home);
  onTestFinished(() => store.close());
  const batch = [{ job: "first" }, { job: "second" }];
  const jobs = store.jobs("acme");
  const id = await jobs.create({ agent: "coder", title: "", prompt: "", spec: {}, progress: { batch } });
  const amount = { nanoUsd: 250_000_000, tokens: 2 };
  const charge = { model: "m", inputTokens: 1, outputTokens: 1, nanoUsd: amount.nanoUsd, estimated: false };
  for (const { job } of batch) {
    const account = { tenant: "acme", job, agent: "coder", provider: "test" };
    const held = await store.ledger.reserve(account, { most: amount, least: amount, ifLost: charge });
    await store.ledger.settle(held as Reservation, [charge]);
  }
  await jobs.signal(id, { type: "cancel", killSwitch: {} });
  expect(await endByRows(tenantOf(store, "acme", home), id, new JobCancelled())).toMatchObject({
    error: { code: "KillSwitch" },
    cost_usd: 0.5,
  });
});
