import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type ApprovalRequest, type EventBody, openStore } from "@oz0/job-store";
import { createBareUser } from "../bare-user.ts";
import { addJob, finished, startLocalNode } from "../local-node.ts";
import { oz0 } from "../places.ts";

/** What a tenant usually has. A tenth of the jobs wait for a person. */
const USUAL = {
  jobs: 300,
  charges: 500,
  events: 1000,
  settings: 3,
  agents: 3,
  files: 10,
  promptBytes: 10_000,
};

const call: ApprovalRequest = {
  kind: "host",
  host: "example.test",
  title: "A host",
  reason: "It is not listed.",
};
const question: ApprovalRequest = { ...call, kind: "question", field: { type: "string", required: true } };
const charge = { model: "gpt-5", inputTokens: 100, outputTokens: 10, nanoUsd: 225_000, estimated: false };
const amount = { nanoUsd: 225_000, tokens: 110 };

export type Site = Awaited<ReturnType<typeof createSite>>;

/** A user's home with a node, `scale` times as full as is usual, and makers of what a case uses up. */
export async function createSite(scale: number) {
  const user = createBareUser();
  const home = join(user.env.HOME, ".oz0");
  const store = await openStore(home);
  const node = await startLocalNode(home, "--concurrency", "1", "--name", "own");
  const many = (what: keyof typeof USUAL) => Array.from({ length: USUAL[what] * scale }, (_, index) => index);
  let made = 0;

  async function request(method: string, path: string, body?: object) {
    const headers = { ...node.headers, "content-type": "application/json" };
    const response = await fetch(new URL(path, `${node.api}/`), {
      method,
      headers,
      body: JSON.stringify(body),
    });
    const text = await response.text();
    assert.equal(response.status, 200, `${method} ${path}: ${text.slice(0, 500)}`);
  }

  /** A job that really ran, and changed files. */
  async function changedJob(): Promise<string> {
    await user.time([oz0, "run", "trusted", `files ${USUAL.files * scale}`], "succeeded");
    return (await store.jobs("default").list({ limit: 1 }))[0]!.id;
  }
  const row = { spec: (await store.jobs("default").get(await changedJob()))!.spec, workdir: user.cwd };

  async function waiting(wanted = call) {
    const approval = `ask_${++made}`;
    const asked: EventBody = { type: "approval.requested", approval, ...wanted };
    return { approval, job: await addJob(store, [asked, { type: "job.waiting", for: "approval" }], row) };
  }

  function writePlugin(name: string, agents: number[]): string {
    const folder = join(user.env.HOME, name);
    const files = {
      "oz0-plugin.yaml": "",
      [`routines/${name}.yaml`]: `{ name: ${name}, agent: trusted, input: hi, cwd: "${user.cwd}" }`,
      ...Object.fromEntries(
        agents.map((n) => [`agents/${n}.yaml`, `{ name: ${name}-${n}, runtime: "harness:bare" }`]),
      ),
    };
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return folder;
  }

  const traits = { labels: [], sandbox: 1, slots: 1, fleet: false, version: "0" };
  const settings = {
    alias: (name: string) => store.settings("default", "alias").set(name, "openai/gpt-5"),
    secret: (name: string) => store.secrets("default").set(name, "value"),
    provider: (name: string) =>
      store.settings("default", "provider").set(name, { name, baseUrl: node.api, formats: [] }),
    quota: (name: string) => store.quotas("default").set(name, { usd: 1000, per: "month" }),
    token: (name: string) => store.tokens.create({ tenant: "default", name, role: "viewer" }),
    node: (name: string) => store.members.enrol(name, name, traits),
    switch: (name: string) => store.killSwitches("default").on({ agent: name }),
    // Removing a plugin does not read it, so a copy of another's row will do.
    plugin: async (name: string) => {
      const plugins = store.settings("default", "plugin");
      await plugins.set(name, await plugins.get("bench"));
    },
  };

  await store.secrets("default").set("OPENAI_API_KEY", "unused");
  for (const index of many("settings")) {
    // An embedded store has one node, and could not be copied with more.
    const { plugin: _, node: __, ...plain } = settings;
    for (const add of Object.values(plain)) await add(`kept_${index}`);
    await request("POST", "plugins", { path: writePlugin(`kept_${index}`, [0, 1, 2]) });
  }
  const jobs: string[] = [];
  for (const index of many("jobs"))
    jobs.push(index % 10 ? await addJob(store, [finished], row) : (await waiting()).job);
  for (const index of many("charges")) {
    const account = {
      tenant: "default",
      job: jobs[index % jobs.length]!,
      agent: "trusted",
      provider: "openai",
    };
    const held = await store.ledger.reserve(account, { most: amount, least: amount, ifLost: charge });
    assert(!("refused" in held));
    await store.ledger.settle(held, [charge]);
  }
  const texts = many("events").map((): EventBody => ({ type: "text", text: "word ".repeat(20) }));
  const policy = join(user.env.HOME, "policy.yaml");
  writeFileSync(policy, JSON.stringify({ deny: many("files").map((index) => `tool_${index}.*`) }));

  // A drain would wait for the jobs that cases have left.
  let stopped: Promise<void> | undefined;
  const stopNode = () => (stopped ??= node.stop("SIGKILL"));
  return {
    user,
    store,
    node,
    request,
    policy,
    plugin: writePlugin("sized", many("agents")),
    prompt: "word ".repeat((USUAL.promptBytes * scale) / 5),
    events: USUAL.events * scale,
    long: await addJob(store, [{ type: "plan", entries: [] }, ...texts, finished], row),
    changed: await changedJob(),
    changedJob,
    finishedJob: () => addJob(store, [finished], row),
    waitingJob: async () => (await waiting()).job,
    approval: async () => (await waiting()).approval,
    question: async () => (await waiting(question)).approval,
    /** Adds jobs that finished in 1970. */
    async addOldJobs(): Promise<void> {
      for (const _ of many("settings")) await addJob(store, [finished], row, 1);
    },
    /** The name of a new setting, to be removed. */
    async spare(kind: keyof typeof settings): Promise<string> {
      const name = `spare_${++made}`;
      await settings[kind](name);
      return name;
    },
    unusedName: () => `new_${++made}`,
    stopNode,
    close: () => stopNode().then(() => store.close()),
  };
}
