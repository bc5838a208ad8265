import { once } from "node:events";
import { get } from "node:http";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type EventBody, openStore } from "@oz0/job-store";
import { DatabaseSync } from "@photostructure/sqlite";
import { addJob, finished, startLocalNode, waitingEvents } from "../local-node.ts";
import { interleave, timed } from "../measure.ts";
import { scratchFolder } from "../places.ts";
import { goal, table } from "../report.ts";

const REQUESTS = 50;
const TRACE_EVENTS = 100_000;

type Node = Awaited<ReturnType<typeof startNode>>;

/** The HTTP API of a node with 100 jobs and of one with 100,000, a tenth of which wait for a person. */
export async function run(): Promise<void> {
  const [small, large] = [await startNode(100), await startNode(100_000)];
  try {
    await compareLists(small, large);
    await readLongTrace(small);
  } finally {
    await Promise.all([small.stop(), large.stop()]);
  }
}

async function compareLists(small: Node, large: Node): Promise<void> {
  const routes = {
    "first page": () => "/jobs?limit=10",
    "middle page": (node: Node) => `/jobs?limit=10&cursor=${node.middle}`,
    "by status": () => "/jobs?limit=10&status=waiting",
    inbox: () => "/approvals?limit=10",
    "one job": (node: Node) => `/jobs/${node.middle.split(".")[1]}`,
  };
  const rows: Record<string, { "100 jobs": number; "100,000 jobs": number }> = {};
  for (const [name, route] of Object.entries(routes)) {
    const ask = (node: Node) => async () => {
      const start = node.cpuMs();
      for (let count = 0; count < REQUESTS; count++) await node.read(route(node));
      return { ms: node.cpuMs() - start };
    };
    const { few, many } = await interleave({ few: ask(small), many: ask(large) });
    rows[name] = { "100 jobs": few.ms / REQUESTS, "100,000 jobs": many.ms / REQUESTS };
  }
  table("The node's CPU time for a request, in ms", rows);
  for (const [name, row] of Object.entries(rows))
    goal(`${name}, 100,000 jobs over 100`, row["100,000 jobs"] / row["100 jobs"], 1.5);
}

async function readLongTrace(node: Node): Promise<void> {
  const texts = Array<EventBody>(TRACE_EVENTS).fill({ type: "text", text: "word ".repeat(40) });
  const path = `/jobs/${await addJob(node.store, [...texts, finished])}/events`;
  const traces = await interleave({
    async stream() {
      const start = node.cpuMs();
      return { ...(await timed(() => node.read(path))), cpuMs: node.cpuMs() - start };
    },
  });
  table("A trace of 100,000 events", traces);
  goal("the node's CPU time for it, in seconds", traces.stream.cpuMs / 1000, 1);

  const before = node.megabytes();
  const stalled = await Promise.all(Array.from({ length: 10 }, () => node.open(path)));
  await setTimeout(3000);
  goal("growth with ten readers of it that have stalled, in MB", node.megabytes() - before, 50);
  for (const response of stalled) response.destroy();
}

// In one statement, since the store would take minutes over so many.
function copyJobs(home: string, count: number, waiting: string, done: string): void {
  const database = new DatabaseSync(join(home, "store.db"));
  database.exec(`
    with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${count})
    insert into jobs (tenant, id, root, agent, title, status, created_at, updated_at, epoch, progress, outcome, spec)
    select tenant, 'job_' || n, 'job_' || n, agent, title, status, n, n, epoch, progress, outcome, spec
    from numbers join jobs on id = iif(n % 10 = 0, '${waiting}', '${done}');
    insert into approvals (tenant, id, job, status, created_at, request)
    select jobs.tenant, 'apr_' || jobs.id, jobs.id, 'pending', jobs.created_at, request
    from jobs join approvals on approvals.id = 'ask_0' where jobs.status = 'waiting' and jobs.id != '${waiting}'`);
  database.close();
}

async function startNode(size: number) {
  const home = scratchFolder();
  const store = await openStore(home);
  const waiting = await addJob(store, waitingEvents(0));
  const done = await addJob(store, [finished]);
  copyJobs(home, size, waiting, done);
  const middle = `${size / 2}.job_${size / 2}`;

  const { api, headers, megabytes, cpuMs, stop } = await startLocalNode(home);
  const open = async (path: string) => {
    const [response] = await once(get(`${api}${path}`, { headers }), "response");
    if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}.`);
    return response;
  };
  return {
    store,
    middle,
    open,
    read: async (path: string) => once((await open(path)).resume(), "end"),
    megabytes,
    cpuMs,
    stop: () => Promise.all([stop(), store.close()]),
  };
}
