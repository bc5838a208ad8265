import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Agent, asksAbout, type Plugin, type ToolKind, toolKinds } from "@oz0/plugin-manifest/light";
import { createJob } from "../control/starting/create-job.ts";
import { setProvider } from "../control/money/providers.ts";
import { keepSnapshot } from "../control/plugins/keep-snapshot.ts";
import type { JobSpec } from "../job/spec.ts";
import { openTenant, type Tenant } from "../tenant.ts";
import { startProbeModel } from "./probe-model.ts";
import type { Stage } from "./trials.ts";

const NAME = "verify";
const PROMPT_TIMEOUT_MS = 120_000;

export type Lab = Awaited<ReturnType<typeof openLab>>;

/** A store, a workdir and a scripted model of its own. Only the installs are the user's. */
export async function openLab(user: Tenant, harness: JobSpec["harness"]) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "oz0-verify-")));
  const workdir = join(root, "work");
  mkdirSync(workdir);
  const tenant = await openTenant(NAME, join(root, "state"));
  tenant.folders.installs = user.folders.installs;
  const { snapshot, acp, probes } = harness;
  keepSnapshot(tenant, user.folders.snapshot(snapshot), snapshot);

  const model = await startProbeModel();
  const format = acp.formats[0]!;
  await setProvider(tenant, NAME, { baseUrl: model.server.baseUrl(format), formats: [format] });

  const fetched = new Set<string>();
  const site = createServer((request, response) => {
    fetched.add(request.url!);
    response.setHeader("content-type", "text/plain").end("A page.");
  }).listen(0, "127.0.0.1");
  await once(site, "listening");
  const host = `localhost:${(site.address() as AddressInfo).port}`;

  const stage: Stage = {
    workdir,
    modelSaw: (text) => model.server.saw(text),
    site: { url: `http://${host}`, fetched },
  };
  return {
    tenant,
    stage,
    model,
    /** The kinds under `acp.asks` need a person in this job, and so does `another`. */
    async createJob(prompt: string, another?: ToolKind): Promise<string> {
      await tenant.plugins.set(NAME, { plugin: pluginAround(harness, another), snapshot, source: NAME });
      const request = { agent: NAME, model: `${NAME}/${probes?.model ?? "gpt-5"}`, cwd: workdir };
      const caller = { tenant, who: NAME, role: "admin" } as const;
      return (await createJob(caller, { ...request, prompt, allow_hosts: [host] })).id;
    },
    async close(): Promise<void> {
      site.close().closeAllConnections();
      await Promise.all([model.server.close(), tenant.store.close()]);
      rmSync(root, { recursive: true, force: true });
    },
  };
}

function pluginAround(harness: JobSpec["harness"], another: ToolKind | undefined): Plugin {
  const kinds = toolKinds.filter((kind) => kind !== "switch_mode");
  const agent: Agent = {
    name: NAME,
    runtime: `harness:${harness.name}`,
    model: {},
    input: "text",
    output: "text",
    limits: { max_steps: 50, timeout: PROMPT_TIMEOUT_MS },
    harness: {
      tools: kinds,
      requires_approval: kinds.filter((kind) => kind === another || asksAbout(harness, kind)),
      config: {},
    },
    tools: [],
    requires_approval: [],
    colleagues: [],
    provider_tools: [],
    sandbox: { network: [], read: [] },
  };
  return {
    name: NAME,
    reads: [],
    harnesses: [harness],
    agents: [agent],
    hooks: [],
    tools: [],
    mcp_servers: [],
    routines: [],
  };
}
