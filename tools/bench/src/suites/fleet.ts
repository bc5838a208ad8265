import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createDatabase, runSql, startPostgres } from "@oz0/local-postgres";
import { type LocalTemporal, startTemporal } from "@oz0/local-temporal";
import { type Cluster, startCluster } from "../fleet/cluster.ts";
import { interleave, type Sample, timed } from "../measure.ts";
import { goal, table } from "../report.ts";

const BURST = 12;
const IDLE_SECONDS = 15;
/** PostgreSQL's counters are this far behind at most. */
const SETTLE_MS = 11_000;
const MS_PER_TICK = 10;

export async function run(): Promise<void> {
  // Each server, node and scratch folder cleans up on exit.
  process.setMaxListeners(50);
  const [postgres, temporal] = await Promise.all([
    startPostgres({ fsync: true }),
    startTemporal(["one", "three"]),
  ]);
  const fleetOf = (namespace: string) => ({
    OZ0_DATABASE_URL: createDatabase(postgres.url),
    OZ0_TEMPORAL_ADDRESS: temporal.address,
    OZ0_TEMPORAL_NAMESPACE: namespace,
  });
  const ofThree = fleetOf("three");
  const [embedded, one, three] = await Promise.all([
    startCluster(1),
    startCluster(1, fleetOf("one")),
    startCluster(3, ofThree),
  ]);
  const each = <S>(measure: (cluster: Cluster) => Promise<S>) => ({
    embedded: () => measure(embedded),
    "1 fleet node": () => measure(one),
    "3 fleet nodes": () => measure(three),
  });

  for (const _ of three.pids) await three.runJob();
  const starts = await interleave(
    each((cluster) => cluster.runJob()),
    Number(process.env.BENCH_ROUNDS ?? 7) * 3,
  );
  table("submit to first update", starts);
  for (const name of ["1 fleet node", "3 fleet nodes"] as const)
    goal(
      `milliseconds that ${name} add to a start`,
      starts[name].firstUpdateMs - starts.embedded.firstUpdateMs,
      500,
    );

  const perMinute = async (cluster: Cluster) => ({
    jobsPerMinute: (BURST * 60_000) / (await timed(() => burst(cluster))).ms,
  });
  table(
    `${BURST} jobs at once, with all nodes and servers on this machine`,
    await interleave(each(perMinute), 1),
  );

  await Promise.all([embedded.close(), one.close()]);
  await reportLoad(three, ofThree.OZ0_DATABASE_URL, temporal);
  await three.close();
  await Promise.all([postgres.close(), temporal.close()]);
}

function burst(cluster: Cluster): Promise<unknown> {
  return Promise.all(Array.from({ length: BURST }, () => cluster.runJob()));
}

/** What sizing needs: the load on both servers of an idle node, and of a job on top of that. */
async function reportLoad(cluster: Cluster, url: string, temporal: LocalTemporal): Promise<void> {
  const ask = (query: string) => runSql(url, query).split("\n").map(Number);
  const backends = "from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()";
  const read = (): Sample => ({
    seconds: performance.now() / 1000,
    transactions: ask(
      "select xact_commit + xact_rollback from pg_stat_database where datname = current_database()",
    )[0]!,
    walKiB: ask("select pg_current_wal_lsn() - '0/0'")[0]! / 1024,
    temporalCpuMs: cpuMs([temporal.pid]),
    nodeCpuMs: cpuMs(cluster.pids),
  });
  const during = async (work: () => Promise<unknown>) => {
    const before = read();
    await work();
    return mapValues(read(), (value, field) => value - before[field]!);
  };

  await sleep(SETTLE_MS);
  const { seconds: idleSeconds, ...idle } = await during(() => sleep(IDLE_SECONDS * 1000));
  const { seconds, ...busy } = await during(() => burst(cluster).then(() => sleep(SETTLE_MS)));
  table("load", {
    "idle node, per second": mapValues(idle, (value) => value / idleSeconds! / cluster.pids.length),
    "one job": mapValues(busy, (value, field) => (value - (idle[field]! * seconds!) / idleSeconds!) / BURST),
  });
  const [workflow] = await temporal.ask("workflow", "list", "--namespace=three", "--limit=1");
  table("size", {
    measured: {
      connectionsPerNode: ask(`select count(*) ${backends}`)[0]! / cluster.pids.length,
      nodeMiB:
        Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${cluster.pids[0]}/status`, "utf8"))![1]) / 1024,
      historyEvents: Number(workflow.historyLength),
      historyKiB: Number(workflow.historySizeBytes) / 1024,
    },
  });
}

function cpuMs(pids: number[]): number {
  const ticks = pids.map((pid) => {
    const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]!.split(" ").slice(11, 13);
    return Number(user) + Number(system);
  });
  return ticks.reduce((sum, count) => sum + count, 0) * MS_PER_TICK;
}

function mapValues(sample: Sample, change: (value: number, field: string) => number): Sample {
  return Object.fromEntries(Object.entries(sample).map(([field, value]) => [field, change(value, field)]));
}
