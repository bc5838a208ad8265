import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { compareSizes, type Times } from "../fronts/compare-sizes.ts";
import type { Site } from "../fronts/site.ts";
import { readCpuMs } from "../local-node.ts";
import { timed } from "../measure.ts";
import { program } from "../places.ts";

type Input = { id?: string; name?: string } & Record<string, unknown>;
/** An operation's input. A function prepares it, untimed. */
type Case = Input | ((site: Site) => Input | Promise<Input>);
type Route = [method: string, path: string];

const REQUESTS = 10;
// Each of these takes tens of milliseconds, or more to prepare.
const timedOnce = /^(undoJob|diffJob|pruneJobs|addPlugin|lintPlugin)$/;
const unlisted: Record<string, Route> = {
  health: ["GET", "/healthz"],
  metrics: ["GET", "/metrics"],
  openapi: ["GET", "/api/v1/openapi.json"],
  console: ["GET", "/"],
};

const spare = (kind: Parameters<Site["spare"]>[0]) => async (site: Site) => ({
  name: await site.spare(kind),
});
const withNoInput = (names: string) => Object.fromEntries(names.split(" ").map((name) => [name, {}]));

const flat: Record<string, Case> = {
  ...withNoInput("health metrics openapi console showMe listJobs streamChanges removePolicy showWebhook"),
  listApprovals: { limit: 25 },
  showSpend: { by: "day" },
  showJob: (site) => ({ id: site.long }),
  showJobPlan: (site) => ({ id: site.long }),
  listJobEvents: (site) => ({ id: site.long, after: site.events / 2, limit: 200 }),
  showApproval: async (site) => ({ id: await site.approval() }),
  approve: async (site) => ({ id: await site.approval() }),
  deny: async (site) => ({ id: await site.approval() }),
  answer: async (site) => ({ id: await site.question(), value: "green" }),
  resumeJob: async (site) => ({ id: await site.waitingJob() }),
  cancelJob: async (site) => ({ id: await site.waitingJob() }),
  setProvider: { name: "google", preset: "google" },
  setAlias: { name: "coding", model: "openai/gpt-5" },
  setWebhook: (site) => ({ url: site.node.api }),
  removeWebhook: {},
  drainNode: { name: "own" },
  removeProvider: spare("provider"),
  removeSecret: spare("secret"),
  removeAlias: spare("alias"),
  removeNode: spare("node"),
  removeToken: spare("token"),
};

const growing: Record<string, Case> = {
  ...withNoInput(
    "listQuotas listKillSwitches listProviders listSecrets listAliases listPlugins listHarnesses",
  ),
  ...withNoInput("listRoutines listNodes listTokens"),
  streamJobEvents: (site) => ({ id: site.long }),
  diffJob: (site) => ({ id: site.changed }),
  undoJob: async (site) => ({ id: await site.changedJob() }),
  pruneJobs: (site) => site.addOldJobs().then(() => ({ before: "1971-01-01T00:00:00Z" })),
  createJob: ({ prompt, user }) => ({ agent: "trusted", prompt, cwd: user.cwd }),
  sendToJob: async (site) => ({ id: await site.finishedJob(), prompt: site.prompt }),
  fireRoutine: { name: "kept_0" },
  sendEvent: ({ prompt }) => ({ name: "built", data: prompt }),
  setSecret: ({ prompt }) => ({ name: "KEY", value: prompt }),
  setQuota: { name: "monthly", usd: 1000, per: "month" },
  removeQuota: spare("quota"),
  removePlugin: spare("plugin"),
  setKillSwitch: { on: true, agent: "kept_0-0" },
  installHarnesses: { name: "bare" },
  setPolicy: ({ policy }) => ({ path: policy, base64: readFileSync(policy, "base64") }),
  showPolicy: {},
  lintPlugin: upload,
  addPlugin: upload,
};

/** Every route, by the node's CPU time for a request, beside a bare route of Node's own server. */
export async function run(): Promise<void> {
  const bare = spawn(process.execPath, [program("bare-server")], { stdio: ["ignore", "pipe", "inherit"] });
  const { port } = JSON.parse(String((await once(bare.stdout, "data"))[0]));
  const askBare = () => fetch(`http://127.0.0.1:${port}`).then((response) => response.text());
  for (let warming = 0; warming < 200; warming++) await askBare();

  await compareSizes<Case>(async (sites) => {
    for (const site of sites) await takeTheSlot(site);
    const routes = await listRoutes(sites[0]!);
    return {
      names: Object.keys(routes),
      flat,
      growing,
      floor: () => timeEach(() => readCpuMs(bare.pid!), Array(REQUESTS).fill(askBare)),
      async measure(site, one, name) {
        const requests: (() => Promise<unknown>)[] = [];
        while (requests.length < (timedOnce.test(name) ? 1 : REQUESTS)) {
          const input = typeof one === "function" ? await one(site) : one;
          requests.push(() =>
            name === "streamChanges" ? readFirstChange(site) : ask(site, routes[name]!, input),
          );
        }
        return timeEach(site.node.cpuMs, requests);
      },
    };
  }).finally(() => bare.kill());
}

// The jobs that requests start or wake then stay queued, and their work is not counted.
async function takeTheSlot({ node, user, store }: Site): Promise<void> {
  const { id } = await node.post("/jobs", { agent: "trusted", prompt: "sleep 500", cwd: user.plugin });
  while ((await store.jobs("default").get(id))!.status !== "running") await setTimeout(20);
}

async function listRoutes({ node }: Site): Promise<Record<string, Route>> {
  const response = await fetch(`${node.api}/openapi.json`, { headers: node.headers });
  const { paths } = (await response.json()) as {
    paths: Record<string, Record<string, { operationId: string }>>;
  };
  const listed = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId }]) => [operationId, [method.toUpperCase(), path]]),
  );
  return { ...unlisted, ...Object.fromEntries(listed) };
}

function ask(site: Site, [method, pattern]: Route, input: Input): Promise<void> {
  const rest = { ...input };
  const path = pattern.replace(
    /\{(id|name)\}/,
    (_, field: "id" | "name") => (delete rest[field], input[field]!),
  );
  if (method === "POST" || method === "PUT") return site.request(method, path, rest);
  return site.request(method, `${path}?${new URLSearchParams(rest as Record<string, string>).toString()}`);
}

async function readFirstChange({ node }: Site): Promise<void> {
  const reader = (await fetch(`${node.api}/changes`, { headers: node.headers })).body!.getReader();
  await reader.read();
  await reader.cancel();
}

async function timeEach(cpuMs: () => number, requests: (() => Promise<unknown>)[]): Promise<Times> {
  const start = cpuMs();
  const { ms } = await timed(async () => {
    for (const request of requests) await request();
  });
  return { ms: ms / requests.length, cpuMs: (cpuMs() - start) / requests.length };
}

function upload({ plugin }: Site): Input {
  const paths = readdirSync(plugin, { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".yaml"),
  );
  return {
    path: plugin,
    files: paths.map((path) => ({ path, base64: readFileSync(join(plugin, path), "base64") })),
  };
}
