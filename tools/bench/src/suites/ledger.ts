import { join } from "node:path";
import { type Account, openStore, type Store } from "@oz0/job-store";
import { DatabaseSync } from "@photostructure/sqlite";
import { interleave } from "../measure.ts";
import { scratchFolder } from "../places.ts";
import { goal, table } from "../report.ts";

const CALLS = 4000;
const REPORTS = 200;
const tenant = "default";
const charge = { model: "gpt-5", inputTokens: 100, outputTokens: 10, nanoUsd: 225_000, estimated: false };
const claim = {
  most: { nanoUsd: 41_000_000, tokens: 4200 },
  least: { nanoUsd: 3_000_000, tokens: 400 },
  ifLost: { ...charge, estimated: true },
};

/** The CPU time of one reservation plus one settlement, under a budget and two quotas. */
export async function run(): Promise<void> {
  const [empty, full] = [await prepare(0), await prepare(1_000_000)];
  const results = await interleave({
    "1 at a time": () => makeCalls(empty.store, empty.accounts.slice(0, 1)),
    "8 at a time, 1 job": () => makeCalls(empty.store, Array<Account>(8).fill(empty.accounts[0]!)),
    "8 at a time, 8 jobs": () => makeCalls(empty.store, empty.accounts),
    "8 at a time, 8 jobs, 1,000,000 rows": () => makeCalls(full.store, full.accounts),
  });
  const reports = await interleave({
    "only these calls": () => makeReports(empty.store),
    "1,000,000 rows": () => makeReports(full.store),
  });
  await Promise.all([empty.store.close(), full.store.close()]);

  table("A reservation plus a settlement", results);
  const { cpuMs } = results["8 at a time, 8 jobs"];
  goal(
    "CPU per call, 1,000,000 rows to none",
    results["8 at a time, 8 jobs, 1,000,000 rows"].cpuMs / cpuMs,
    1.3,
  );
  goal("CPU per call, 8 at a time to 1 at a time", cpuMs / results["1 at a time"].cpuMs, 0.5);
  table("Spend in total, by agent, by model and by day", reports);
  goal(
    "CPU per report, 1,000,000 rows to few",
    reports["1,000,000 rows"].cpuMs / reports["only these calls"].cpuMs,
    1.3,
  );
}

async function prepare(rows: number) {
  const folder = scratchFolder();
  const store = await openStore(folder);
  const accounts: Account[] = [];
  for (let index = 0; index < 8; index++) {
    const job = await store.jobs(tenant).create({ agent: "coder", title: "", prompt: "", spec: {} });
    accounts.push({ tenant, job, agent: "coder", provider: "openai" });
  }
  if (rows > 0) addHistory(folder, rows, accounts[0]!.job);
  for (const { job } of accounts) await store.budgets(tenant).set(job, 1000);
  await store.quotas(tenant).set("monthly", { usd: 100_000, per: "month" });
  await store.quotas(tenant).set("daily", { tokens: 1e12, per: "day", agent: "coder" });
  return { store, accounts };
}

/** Charges that both quotas cover, a tenth of them by a job that is measured and the rest by 10,000 others. */
function addHistory(folder: string, rows: number, job: string): void {
  const database = new DatabaseSync(join(folder, "store.db"));
  database
    .prepare(
      `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < :rows),
         history(job) as (select iif(n % 10 = 0, :job, printf('job_%04x', n / 100 * 6)) from numbers)
       insert into charges (tenant, root, job, agent, provider, model, time, input_tokens, output_tokens, nano_usd, estimated)
       select :tenant, job, job, 'coder', 'openai', 'gpt-5', :now, 100, 10, 225000, 0 from history`,
    )
    .run({ rows, job, tenant, now: Date.now() });
  database.exec(`insert into daily_spend
      (tenant, time, agent, provider, model, input_tokens, output_tokens, nano_usd, estimated, calls, unpriced)
    select tenant, time - time % 86400000, agent, provider, model, sum(input_tokens), sum(output_tokens), sum(nano_usd), 0, count(*), 0
    from charges group by 1, 2, 3, 4, 5`);
  database.exec("pragma wal_checkpoint(truncate)");
  database.close();
}

async function makeReports(store: Store) {
  const spend = store.spend(tenant);
  const before = process.cpuUsage();
  for (let round = 0; round < REPORTS; round++)
    await Promise.all([spend.total(), spend.by("agent"), spend.by("model"), spend.by("day")]);
  const { user, system } = process.cpuUsage(before);
  return { cpuMs: (user + system) / 1000 / REPORTS };
}

async function makeCalls({ ledger }: Store, callers: Account[]) {
  const before = process.cpuUsage();
  await Promise.all(
    callers.map(async (account) => {
      for (let call = 0; call < CALLS / callers.length; call++) {
        const held = await ledger.reserve(account, claim);
        if ("refused" in held) throw new Error(`The ledger refused a call: ${JSON.stringify(held)}`);
        await ledger.settle(held, [charge]);
      }
    }),
  );
  const { user, system } = process.cpuUsage(before);
  return { cpuMs: (user + system) / 1000 / CALLS, systemMs: system / 1000 / CALLS };
}
