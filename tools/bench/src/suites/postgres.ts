import { hasPostgres, startPostgres } from "@oz0/local-postgres";
import { interleave } from "../measure.ts";
import { checkCharges, measure, withProvider } from "../proxy/calls.ts";
import { startOz0 } from "../proxy/gateways.ts";
import { requestBody } from "../proxy/workloads.ts";
import { goal, table } from "../report.ts";

/** The proxy on each ledger, under a budget and a quota. PostgreSQL is on loopback, and flushes every commit. */
export async function run(): Promise<void> {
  if (!hasPostgres) return console.log("PostgreSQL is not installed, so this is left out.");
  const postgres = await startPostgres({ fsync: true });
  await withProvider(({ origin }) => compareLedgers(origin, postgres.url)).finally(() => postgres.close());
}

async function compareLedgers(provider: string, databaseUrl: string): Promise<void> {
  const servers = { SQLite: await startOz0(provider), PostgreSQL: await startOz0(provider, databaseUrl) };
  // A small answer is held back until it is paid for, so its first byte waits for two commits.
  for (const workload of ["small", "burst", "large"] as const) {
    const body = requestBody("openai-chat", workload);
    const rows = await interleave({
      SQLite: () => measure(servers.SQLite, "openai-chat", workload, body),
      PostgreSQL: () => measure(servers.PostgreSQL, "openai-chat", workload, body),
    });
    table(`${workload}: ${body.length} bytes in, ms per call (CPU is the proxy's alone)`, rows);
    goal(
      `${workload}: first byte on PostgreSQL, of SQLite's`,
      rows.PostgreSQL.firstByteMs! / rows.SQLite.firstByteMs!,
      2,
    );
  }
  for (const server of Object.values(servers)) await checkCharges(server);
}
